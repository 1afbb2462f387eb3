import { z } from "zod";
import { checked, vocabularySizeSchema } from "@/lib/input";
import { jsonBody, route } from "../../_server/api";

const body = z.object({ text: z.string(), vocabulary: vocabularySizeSchema.nullish() });

export const POST = route(async ({ legible, learner }, request) => {
  const { text, vocabulary } = checked(body, await jsonBody(request));
  return legible.check.scoreText(learner, text, vocabulary ?? undefined);
});
