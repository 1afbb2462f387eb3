// Gives every action a tag in the same header, for the site to check: the script's, the posted form's, or an empty one.
import type { IncomingMessage } from "node:http";
import { z } from "zod";
import { LEARNER_TAG } from "@/lib/features/accounts/client";
import type { Posted } from "./malformed";

const tag = z
  .string()
  .regex(/^[\w.-]{1,50}$/)
  .catch("");

export function passOnTag({ headers, method }: IncomingMessage, posted: Posted | null): void {
  if (posted)
    headers[LEARNER_TAG] = tag.parse(
      posted instanceof FormData ? posted.get(LEARNER_TAG) : headers[LEARNER_TAG],
    );
  // Next.js sends an action's headers on when it asks itself for the next page, which may be another learner's.
  else if (method === "GET") delete headers[LEARNER_TAG];
}
