// What every language needs to put a visibility reason into words.
import type { FaultCode, MeritCode } from "@/lib/visibility/factors";
import type { PictureProblem } from "@/lib/visibility/picture";
import type { Reason } from "@/lib/visibility/types";

export type Facts = Pick<Reason, "value" | "partly">;
export type Words = string | ((facts: Facts) => string);

export const percent = ({ value }: Facts): string => `${Math.round(value * 100)}%`;
export const tenths = ({ value }: Facts): number => Math.floor(value * 10 + 0.01) / 10;
export const whole = ({ value }: Facts): number => Math.round(value);

type VisibilityMessages = {
  reason(reason: Pick<Reason, "code"> & Facts): string;
  advice(change: { code: FaultCode }): string;
  pictureProblems: Record<PictureProblem, string>;
};

/** A fault has two texts: what is wrong, for a reader, and what to do about it, for the page's author. */
export function visibilityMessages(
  faults: Record<FaultCode, [reason: Words, advice: string]>,
  merits: Record<MeritCode, Words>,
  pictureProblems: Record<PictureProblem, string>,
): VisibilityMessages {
  return {
    reason(reason) {
      const words =
        reason.code in merits ? merits[reason.code as MeritCode] : faults[reason.code as FaultCode][0];
      return typeof words === "string" ? words : words(reason);
    },
    advice: ({ code }) => faults[code][1],
    pictureProblems,
  };
}
