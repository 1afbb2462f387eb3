import { z } from "zod";
import { checked, vocabularySize } from "@/lib/input";
import { jsonBody, route } from "../../_server/api";

const body = z.object({ text: z.string(), vocabulary: vocabularySize.nullish() });

export const POST = route(async ({ app, views }, request) => {
  const { text, vocabulary } = checked(body, await jsonBody(request));
  return app.pages.scoreText(text, views.learner(vocabulary ?? undefined));
});
