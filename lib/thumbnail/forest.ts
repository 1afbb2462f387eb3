import { Tensor } from "onnxruntime-node";
import { openSession } from "@/lib/inference/onnx";
import { shippedPath } from "@/lib/paths";
import { PROMPT_FEATURES } from "./features";

export const CLASSES = ["bad", "neutral", "good"] as const;
export type PromptClass = (typeof CLASSES)[number];

/** The probability of each class. */
export type PromptGrade = Record<PromptClass, number>;

export type Classify = (features: number[][]) => Promise<PromptGrade[]>;

export async function loadForest(): Promise<Classify> {
  const session = await openSession(shippedPath("models", "prompt-forest", "forest.onnx"));
  return async (rows) => {
    const features = new Tensor("float32", rows.flat(), [rows.length, PROMPT_FEATURES.length]);
    // Asked for one output of two, onnxruntime-node 1.23 returns it under the other's name.
    const { probabilities } = await session.run({ features });
    return rows.map((_, row) => {
      const [bad = 0, neutral = 0, good = 0] = (probabilities as Tensor).data.slice(3 * row) as Float32Array;
      return { bad, neutral, good };
    });
  };
}

export function classOf(verdict: PromptGrade): PromptClass {
  return CLASSES.reduce((best, name) => (verdict[name] > verdict[best] ? name : best));
}

/** The paper's rule: the likeliest of the prompts classed good, or if there is none, the likeliest neutral. */
export function choose<Judged extends { verdict: PromptGrade }>(prompts: Judged[]): Judged {
  const good = prompts.filter(({ verdict }) => classOf(verdict) === "good");
  const [rivals, by] = good.length > 0 ? [good, "good" as const] : [prompts, "neutral" as const];
  return rivals.reduce((best, prompt) => (prompt.verdict[by] > best.verdict[by] ? prompt : best));
}
