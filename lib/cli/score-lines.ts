import { percent } from "@/lib/reader/prediction";
import type { ResultJson } from "@/lib/results/json";
import { lookLevel } from "@/lib/results/look-level";
import { en } from "@/messages/en";

export function scoreLines(
  { readability, visibility, problem }: Pick<ResultJson, "readability" | "visibility" | "problem">,
  reasons: number,
): string[] {
  return [
    readability && en.live.coverage(percent(readability.coverage)),
    visibility && `${en.live.looks[lookLevel(visibility.score)]}: ${visibility.score.toFixed(2)}`,
    ...(visibility?.reasons
      .slice(0, reasons)
      .map(({ effect, text }) => `${effect > 0 ? "+" : "−"} ${text}`) ?? []),
    problem?.message,
  ].filter((line) => typeof line === "string");
}
