import type { Messages } from "@/messages";
import { en } from "@/messages/en";

/** Words for the learner, in whichever language they use. Words for the operator are a plain English string. */
export type Wording = string | ((t: Messages) => string);

/** A request that Legible will not carry out. The message is written for the person who made it. */
export class Refusal extends Error {
  override readonly name = "Refusal";
  readonly wording: (t: Messages) => string;

  constructor(
    readonly code: string,
    wording: Wording,
    readonly status = 400,
  ) {
    super(typeof wording === "string" ? wording : wording(en));
    this.wording = typeof wording === "string" ? () => wording : wording;
  }
}

/** By name, because Next.js bundles its own copy of the class. */
export function isRefusal(error: unknown): error is Refusal {
  return error instanceof Error && error.name === "Refusal";
}
