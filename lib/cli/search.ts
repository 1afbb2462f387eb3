import { type SearchJson, searchJson } from "@/lib/features/search/json";
import { searchRequest } from "@/lib/features/search/request";
import type { Results } from "@/lib/features/search/results";
import { Refusal } from "@/lib/refusal";
import { en } from "@/messages/en";
import { print, printJson, progressLine } from "./output";
import { scoreLines } from "./score-lines";
import { withLegible } from "./session";

function printAnswer({ answer, searchedFor, correction }: SearchJson): void {
  if (searchedFor) print(`${en.results.searchedFor} ${searchedFor}`, "");
  else if (correction) print(`${en.results.didYouMean}: ${correction}`, "");
  if (!answer) return;
  const { text, unknownWords, url } = answer;
  print(text, unknownWords.length > 0 && `   ${en.why.newWords} ${unknownWords.join(", ")}`, `   ${url}`, "");
}

function printResult(result: SearchJson["results"][number]): void {
  print(
    `${result.rank}. ${result.title}`,
    ...[result.url, ...(result.passage ? [result.passage.text] : []), ...scoreLines(result, 3)].map(
      (line) => `   ${line}`,
    ),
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
        en.live.reading(results.results.filter(({ settled }) => settled).length, results.results.length),
      );
    }
    progress.end();
    const pictures = json
      ? await legible.search.inlinePictures(results as Results)
      : legible.search.picturePath;
    const found = searchJson(results as Results, pictures);
    for (const { error } of found.providers) if (error) console.error(error);
    if (json) printJson(found);
    else if (found.results.length === 0) print(en.results.nothing);
    else {
      printAnswer(found);
      found.results.forEach(printResult);
    }
    if (found.results.length === 0 && found.providers.some(({ ok }) => !ok)) {
      throw new Refusal("no-provider", "Nothing was found, and not every provider answered.");
    }
  });
}
