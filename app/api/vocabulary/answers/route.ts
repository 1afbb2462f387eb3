import { jsonBody, route } from "../../../_server/api";

export const POST = route(async ({ legible, learner }, request) => {
  const stored = await legible.words.answer(learner, await jsonBody(request));
  return { stored, vocabularySize: legible.words.size(await legible.accounts.load(learner.id)).estimate };
});
