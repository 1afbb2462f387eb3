// Runs the trained network. Its log odds are a plain sum: a constant, a term per factor, and a term per cell.

import { type InferenceSession, Tensor } from "onnxruntime-node";
import { openSession } from "@/lib/inference/onnx";
import { shippedPath } from "@/lib/paths";
import type { Look } from "./capture";
import { type FactorValue, factorValuesOf } from "./factor-values";
import { CELLS, COLUMNS, type Grid, masksOf, ROWS } from "./grid";
import { PIXEL_SHAPE, screenChannels } from "./pixels";

export type Inputs = { screens: Uint8Array[]; masks: Grid[]; factorValues: FactorValue[] };

/** `cells` is the Grad-CAM map: with average pooling and a linear head, it needs no backward pass. */
export type Verdict = { logit: number; cells: Grid };

export async function inputsOf({ layout, screens }: Look): Promise<Inputs> {
  const tops = screens.map(({ top }) => top);
  return {
    screens: await Promise.all(screens.map(({ jpeg }) => screenChannels(jpeg))),
    masks: masksOf(layout.components, tops),
    factorValues: factorValuesOf(layout),
  };
}

const sessions = new Map<string, Promise<InferenceSession>>();

async function run(model: string, screens: Uint8Array[], others: Record<string, Tensor>) {
  const session = sessions.get(model) ?? openSession(shippedPath("models/visibility", `${model}.onnx`));
  sessions.set(model, session);
  const pixels = new Tensor("uint8", Buffer.concat(screens), [screens.length, ...PIXEL_SHAPE]);
  const outputs = await (await session).run({ pixels, ...others });
  const output = (name: string): Float32Array => outputs[name]?.data as Float32Array;
  return { output, logit: output("logit")[0] as number, cells: output("cells") };
}

/** `measuredLogit` comes from a model fitted to the measurements alone, as a baseline for evaluation. */
export async function runOnPage({
  screens,
  masks,
  factorValues,
}: Inputs): Promise<Verdict & { terms: Float32Array; measuredLogit: number }> {
  const stacked = new Float32Array(masks.length * screens.length * CELLS);
  for (const [at, mask] of masks.entries()) stacked.set(mask, at * mask.length);
  const { output, ...verdict } = await run("page", screens, {
    masks: new Tensor(stacked, [masks.length, screens.length, ROWS, COLUMNS]),
    severities: new Tensor(Float32Array.from(factorValues, ({ severity }) => severity)),
  });
  return { ...verdict, terms: output("terms"), measuredLogit: output("measured_logit")[0] as number };
}

export const runOnPixels = (screens: Uint8Array[]): Promise<Verdict> => run("picture", screens, {});

export { scoreOf } from "./look-level";
