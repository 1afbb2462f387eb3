import { Refusal } from "@/lib/refusal";
import { inlinePicture, type ResultJson, searchJson } from "@/lib/results/json";
import { searchRequest } from "@/lib/results/request";
import type { Results } from "@/lib/results/search";
import { en } from "@/messages/en";
import { print, printJson, progressLine } from "./output";
import { scoreLines } from "./score-lines";
import { COMMAND_LINE_READER, withLegible } from "./session";

function printResult(result: ResultJson): void {
  print(
    `${result.rank}. ${result.title}`,
    ...[result.url, ...scoreLines(result, 3)].map((line) => `   ${line}`),
    "",
  );
}

export async function search(q: string, { json, ...options }: { json?: boolean }): Promise<void> {
  const request = searchRequest({ ...options, q });
  await withLegible(async (legible) => {
    const progress = progressLine();
    let results: Results | undefined;
    for await (results of legible.search(request, await legible.learners.load(COMMAND_LINE_READER))) {
      progress.show(
        en.live.progress(results.entries.filter(({ settled }) => settled).length, results.entries.length),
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
