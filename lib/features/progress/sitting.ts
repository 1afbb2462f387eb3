import { z } from "zod";
import type { Reader } from "@/lib/features/reader";
import { textRequest } from "@/lib/features/reader/requests";
import { checked } from "@/lib/input";
import type { Learner } from "@/lib/learners/learners";
import { MOST_LOOKED_UP } from "./client";

const request = textRequest.extend({
  openedAt: z.number(),
  /** The words whose meanings were opened, by their numbers in the part. */
  consulted: z.array(z.int()).max(MOST_LOOKED_UP).default([]),
});

type Reading = Awaited<ReturnType<Reader["reading"]>>;

/** A part of a text, as one learner has had it open since `openedAt`. */
export type Sitting = Reading & z.infer<typeof request> & { learner: Learner };

export async function sittingOf(reader: Reader, learner: Learner, given: unknown): Promise<Sitting> {
  const asked = checked(request, given);
  return { ...(await reader.reading(asked, learner)), ...asked, learner };
}
