import { paramsOf, route } from "../../../_server/api";

export const POST = route(async ({ legible, learner }, request) => ({
  upload: await legible.words.transfer.addPiece(
    learner,
    paramsOf(request),
    Buffer.from(await request.arrayBuffer()),
  ),
}));
