import { inlinePicture, type ResultJson, searchJson } from "@/lib/features/search/json";
import { searchRequest } from "@/lib/features/search/request";
import type { Results } from "@/lib/features/search/results";
import { Refusal } from "@/lib/refusal";
import { en } from "@/messages/en";
import { print, printJson, progressLine } from "./output";
import { scoreLines } from "./score-lines";
import { withLegible } from "./session";

function printResult(result: ResultJson): void {
  print(
    `${result.rank}. ${result.title}`,
    ...[result.url, ...scoreLines(result, 3)].map((line) => `   ${line}`),
    "",
  );
}

export async function printSearch(q: string, { json, ...options }: { json?: boolean }): Promise<void> {
  const request = searchRequest({ ...options, q });
  await withLegible(async (legible, learner) => {
    const progress = progressLine();
    let results: Results | undefined;
    for await (results of legible.search.follow(learner, request)) {
      progress.show(
        en.live.progress(results.results.filter(({ settled }) => settled).length, results.results.length),
      );
    }
    progress.end();
    const found = searchJson(results as Results, inlinePicture);
    for (const { error } of found.providers) if (error) console.error(error);
    if (json) printJson(found);
    else if (found.results.length === 0) print(en.results.nothing);
    else found.results.forEach(printResult);
    if (found.results.length === 0 && found.providers.some(({ ok }) => !ok)) {
      throw new Refusal("no-provider", "Nothing was found, and not every provider answered.");
    }
  });
}
