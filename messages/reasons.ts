// What every language needs to put a visibility reason into words.

export type Facts = { value: number; partly?: boolean };
export type ReasonWords = string | ((facts: Facts) => string);

export const asPercent = ({ value }: Facts): string => `${Math.round(value * 100)}%`;
export const tenths = ({ value }: Facts): number => Math.floor(value * 10 + 0.01) / 10;
export const whole = ({ value }: Facts): number => Math.round(value);

type VisibilityMessages<FaultCode, MeritCode, Problem extends string> = {
  reason(reason: { code: FaultCode | MeritCode } & Facts): string;
  /** Without measurements, for a card. */
  brief(reason: { code: FaultCode | MeritCode } & Facts): string;
  advice(change: { code: FaultCode }): string;
  pictureProblems: Record<Problem, string>;
};

/** What is wrong, for a learner, and what to do about it, for the page's author. */
export type FaultWords = [reason: ReasonWords, advice: string];

export function visibilityMessages<
  FaultCode extends string,
  MeritCode extends string,
  Problem extends string,
>(
  faults: Record<FaultCode, FaultWords>,
  merits: Record<MeritCode, ReasonWords>,
  briefs: Partial<Record<NoInfer<FaultCode | MeritCode>, string>>,
  pictureProblems: Record<Problem, string>,
): VisibilityMessages<FaultCode, MeritCode, Problem> {
  function inFull(reason: { code: FaultCode | MeritCode } & Facts): string {
    const words =
      reason.code in merits ? merits[reason.code as MeritCode] : faults[reason.code as FaultCode][0];
    return typeof words === "string" ? words : words(reason);
  }
  return {
    reason: inFull,
    brief: (reason) => briefs[reason.code] ?? inFull(reason),
    advice: ({ code }) => faults[code][1],
    pictureProblems,
  };
}
