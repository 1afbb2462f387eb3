import type { FaultCode } from "./factors";
import type { Reason, Visibility } from "./types";

/** A fault to mend. `gain` is how far the score would rise if it alone were mended. */
export type Change = Reason & { code: FaultCode; gain: number };

/** The changes that would help most, best first: three at most, and none for a page without a fault. */
export const bestChanges = ({ reasons }: Pick<Visibility, "reasons">): Change[] =>
  reasons
    .filter(({ effect }) => effect < 0)
    .slice(0, 3)
    .map((reason) => ({ ...reason, code: reason.code as FaultCode, gain: -reason.effect }));
