import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ app, reader }, request) => {
  const stored = await app.answering.answer(reader, await jsonBody(request));
  return { stored, vocabularySize: app.views(await app.learners.load(reader.id)).size().estimate };
});
