// What a look would score if some of its faults were mended, worked out from its measurements alone.
import type { Look } from "./capture";
import { type FactorValue, factorValuesOf } from "./factor-values";
import { FACTORS, type FaultCode } from "./factors";
import type { Layout } from "./layout";
import { inputsOf, runOnPage } from "./network";
import { type Cause, SLIGHT } from "./reasons";
import { ADVISED } from "./trial/advised";

/** `rise` is in log odds, and takes in the merit that the advice aims at. */
export type Fault = Cause & { code: FaultCode; rise: number };

/** `faults` are those that are left, the most rewarding first. */
export type Forecast = { logit: number; faults: Fault[] };

/** Following the advice for one fault also follows it for these. */
const BRINGS: Partial<Record<FaultCode, FaultCode[]>> = {
  "huge-text": ["small-text"],
  "long-lines": ["no-margin", "overflowing"],
  "short-lines": ["long-lines", "little-room"],
  "loose-lines": ["tight-lines"],
  "text-covered": ["screen-covered"],
  "screen-covered": ["text-covered"],
  ads: ["ads-in-text"],
};

/** Larger type puts fewer letters in a line of the same width. */
function withAdvisedSize(layout: Layout): Layout {
  const { typeSize, lineLength } = layout.measurements;
  const ratio = typeSize.value / ADVISED.size;
  const shorter = { ...lineLength, value: lineLength.value * ratio, badValue: lineLength.badValue * ratio };
  const larger = { ...typeSize, value: ADVISED.size };
  return { ...layout, measurements: { ...layout.measurements, typeSize: larger, lineLength: shorter } };
}

function factorValuesAfter(layout: Layout, mended: FaultCode[]): FactorValue[] {
  const codes = new Set(mended.flatMap((code) => [code, ...(BRINGS[code] ?? [])]));
  const values = factorValuesOf(codes.has("small-text") ? withAdvisedSize(layout) : layout);
  return FACTORS.map((factor, at) => {
    const value = values[at] as FactorValue;
    return codes.has(factor.fault) ? { ...value, severity: "merit" in factor ? -1 : 0 } : value;
  });
}

export async function forecastLook(look: Look, mended: FaultCode[]): Promise<Forecast> {
  const inputs = await inputsOf(look);
  async function after(codes: FaultCode[]): Promise<{ logit: number; causes: Cause[] }> {
    const factorValues = factorValuesAfter(look.layout, codes);
    const { logit, terms } = await runOnPage({ ...inputs, factorValues });
    return {
      logit,
      causes: factorValues.map(({ severity, ...value }, at) => ({ ...value, term: terms[at] ?? 0 })),
    };
  }
  const { logit, causes } = await after(mended);
  const faults: Fault[] = [];
  for (const cause of causes.filter(({ term }) => term <= -SLIGHT)) {
    const code = cause.code as FaultCode;
    faults.push({ ...cause, code, rise: (await after([...mended, code])).logit - logit });
  }
  return { logit, faults: faults.sort((a, b) => b.rise - a.rise) };
}
