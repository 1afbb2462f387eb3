import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ legible, learner }, request) =>
  legible.reader.translator.translate(learner, await jsonBody(request)),
);
