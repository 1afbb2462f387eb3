// What the prompt process may reply.
import { z } from "zod";
import { keyTerms } from "./page-replies";
import type { Replies } from "./pool";
import type { PromptTasks } from "./prompt-process";

export const PROMPT_REPLIES: Replies<PromptTasks> = {
  describe: z.object({
    prompt: z.string(),
    candidates: z.array(z.object({ text: z.string(), good: z.number() })),
    summary: z.string().nullable(),
    figures: z.array(z.object({ url: z.string() })),
    terms: keyTerms,
    problem: z.string().nullable(),
  }),
};
