import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ legible, learner }, request) =>
  legible.reader.keyWords(learner, await jsonBody(request)),
);
