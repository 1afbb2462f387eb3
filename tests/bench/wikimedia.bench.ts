// What keeping to Wikimedia's limits costs a search. The other side has neither the limits nor Legible's pace.
import { setTimeout as sleep } from "node:timers/promises";
import { startApp } from "../support/app";
import { startWikimedia } from "../support/wikimedia";
import { quiet, show, showRatio, timed } from "./measure";
import { options } from "./options";

/** Each search starts with the whole allowance for pictures, as one learner's does. */
const BETWEEN_SEARCHES_MS = 11_000;

async function startSide(limited: boolean) {
  const wikimedia = await startWikimedia({ limited, latencyMs: 100 });
  const pace = limited ? {} : { LEGIBLE_RATE_LIMIT: "0" };
  const app = await startApp({ ...wikimedia.settings, LEGIBLE_CONTACT: "it@school.example", ...pace });
  return { wikimedia, app, times: [] as number[] };
}

export default async function bench() {
  const [limited, free] = [await startSide(true), await startSide(false)];
  // The first round is not counted: it starts the browser.
  for (let round = -1; round < options.rounds; round++) {
    for (const { app, times } of [limited, free]) {
      await quiet();
      const time = await timed(async () => {
        const { results } = await app.get("/api/search", {
          q: `gravity ${options.seed + round}`,
          until: "ranked",
        });
        if (results.filter(({ visibility }) => visibility).length < 10)
          throw new Error("A page was not scored.");
      });
      if (round >= 0) times.push(time);
    }
    await sleep(BETWEEN_SEARCHES_MS);
  }
  console.log("  Ten Wikipedia pages, with 100 ms of latency:");
  show("  fully ranked, within the limits", limited.times, "ms");
  showRatio("  that time over the time with no limits", limited.times, free.times, { atMost: 1.5 });
  const refused = Object.values(limited.wikimedia.refused).reduce((sum, count) => sum + count);
  show("  answers of 429", [refused], "", { atMost: 0 });
  for (const { app, wikimedia } of [limited, free]) {
    await app.stop();
    wikimedia.close();
  }
}
