import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { startApp, testSettings } from "../support/app";
import { freePort } from "../support/processes";
import { visitor, wordNumber } from "../support/visitor";
import { DATABASES, databaseSetting, report } from "./support";

const KILLS = 50;

test.each(DATABASES)(
  "50 kills during a stream of clicks lose no acknowledged answer on %s",
  async (database) => {
    const PORT = `${await freePort()}`;
    const settings = await testSettings({
      ...(await databaseSetting(database)),
      PORT,
      LEGIBLE_BROWSER: "/no/browser",
    });
    const learners = [1, 2, 3, 4].map(() => ({
      ...visitor(`http://127.0.0.1:${PORT}`),
      acknowledged: [] as string[],
    }));
    let clicks = 0;
    async function click(learner: (typeof learners)[number]) {
      const word = wordNumber(clicks++);
      const stored = (await learner.click(word).catch(() => null))?.ok;
      if (stored) learner.acknowledged.push(word);
      return stored;
    }

    for (let kill = 0; kill < KILLS; kill++) {
      const app = await startApp(settings);
      const enough = clicks + 30;
      const streams = learners.map(async (learner) => {
        while (await click(learner));
      });
      await expect.poll(() => clicks, { interval: 5, timeout: 60_000 }).toBeGreaterThan(enough);
      await sleep(kill % 20);
      await Promise.all([app.kill(), ...streams]);
    }

    const app = await startApp(settings);
    const kept = new Set((await Promise.all(learners.map(({ words }) => words())).finally(app.stop)).flat());
    const acknowledged = learners.flatMap((learner) => learner.acknowledged);
    const lost = acknowledged.filter((word) => !kept.has(word));
    report(`Kills on ${database}`, {
      kills: KILLS,
      clicks,
      acknowledged: acknowledged.length,
      lost: lost.length,
    });
    expect(lost).toEqual([]);
  },
);
