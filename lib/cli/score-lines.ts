import { lookPoints } from "@/lib/features/check/client";
import { percent } from "@/lib/features/reader/client";
import { lookLevel } from "@/lib/features/search/client";
import type { ResultJson } from "@/lib/features/search/json";
import { en } from "@/messages/en";

export function scoreLines(
  { readability, visibility, problem }: Pick<ResultJson, "readability" | "visibility" | "problem">,
  reasons: number,
): string[] {
  return [
    readability && en.live.coverage(percent(readability.coverage)),
    visibility &&
      `${en.report.look}: ${en.report.outOf(lookPoints(visibility.score))} (${en.live.looks[lookLevel(visibility.score)]})`,
    ...(visibility?.reasons
      .slice(0, reasons)
      .map(({ effect, text }) => `${effect > 0 ? "+" : "−"} ${text}`) ?? []),
    problem?.message,
  ].filter((line) => typeof line === "string");
}
