// Thirty pupils search at once, each for something else, as their browsers would. Another keeps clicking on words.
import { setTimeout as sleep } from "node:timers/promises";
import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { startApp } from "../support/app";
import { visitor } from "../support/visitor";
import { startTimedWeb, wordList } from "./inputs";
import { median, quiet, show, timed } from "./measure";

const PUPILS = 30;
const BETWEEN_CLICKS_MS = 100;

async function* viewsOf(site: string, q: string) {
  const query = new URLSearchParams({ q });
  const page = await fetch(`${site}/search?${query}`);
  await page.text();
  const cookie = page.headers.getSetCookie()[0].split(";")[0];
  const { body } = await fetch(`${site}/api/search/stream?${query}`, { headers: { cookie } });
  let rest = "";
  for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
    const events = (rest + chunk).split("\n\n");
    rest = events.pop();
    for (const event of events) yield JSON.parse(event.slice("data: ".length));
  }
}

/** When the answer was whole, when each page had been looked at, and how many cards said that Legible was busy. */
async function search(site: string, q: string) {
  const seen = { answered: 0, looks: [] as number[], busy: 0 };
  for await (const { progress, cards } of viewsOf(site, q)) {
    if (progress.matched === progress.pages) seen.answered ||= performance.now();
    while (seen.looks.length < cards.filter(({ look }) => look).length) seen.looks.push(performance.now());
    seen.busy = cards.filter(({ problem }) => /busy/.test(problem)).length;
  }
  return seen;
}

export default async function bench() {
  const web = await startTimedWeb(100);
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_MODELS_DIR: await hubModelsFolder() });
  const [reader, words] = [visitor(app.url), wordList(5000)];
  async function clickWhile(goesOn: (clicks: number) => boolean) {
    const times: number[] = [];
    for (; goesOn(times.length); await sleep(BETWEEN_CLICKS_MS))
      times.push(await timed(() => reader.click(words.pop(), false)));
    return times;
  }
  const queries: string[] = [];
  while (queries.length <= PUPILS) queries.push((await web.unseenSearch()).query);
  await search(app.url, queries.pop());
  await clickWhile((clicks) => clicks < 60);
  await quiet();
  const usual = median(await clickWhile((clicks) => clicks < 30));

  let isOver = false;
  const [start, clicking] = [performance.now(), clickWhile(() => !isOver)];
  const pupils = await Promise.all(queries.map((q) => search(app.url, q)));
  isOver = true;
  const clicks = await clicking;
  const answers = pupils.map(({ answered }) => answered);
  const looks = pupils.flatMap(({ looks }) => looks);
  show(
    "A click's time over its quiet time",
    clicks.map((time) => time / usual),
    "×",
    { atMost: 3 },
  );
  show("  the slowest click", [Math.max(...clicks)], "ms");
  show("Cards that said busy", [pupils.reduce((sum, { busy }) => sum + busy, 0)], "", { atMost: 0 });
  show(
    "A pupil's answer",
    answers.map((time) => time - start),
    "ms",
  );
  show("  the last", [Math.max(...answers) - start], "ms");
  const early = looks.filter((time) => time < Math.max(...answers)).length;
  show(`Of ${looks.length} pages, those rendered before the last answer`, [early], "", { atMost: 0 });
  show("All pages ranked", [Math.max(...looks) - start], "ms");
  await Promise.all([app.stop(), web.stop()]);
}
