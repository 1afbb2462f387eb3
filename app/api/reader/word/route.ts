import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ legible, learner }, request) =>
  legible.reader.meanings.wordAt(learner, await jsonBody(request)),
);
