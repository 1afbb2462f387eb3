import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ legible, learner }, request) => ({
  entry: await legible.reader.meanings.entry(learner, await jsonBody(request)),
}));
