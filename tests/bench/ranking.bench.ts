import { startApp } from "../support/app";
import { openBaselines } from "./baselines";
import { startTimedWeb } from "./inputs";
import { quiet, show, showRatio, timed } from "./measure";
import { options } from "./options";

/** Not counted: both sides' code is still being compiled. */
const WARM_UP_ROUNDS = 2;

export default async function bench() {
  const baselines = await openBaselines();
  for (const latency of [100, 0]) {
    const web = await startTimedWeb(latency);
    const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
    const times = { ranked: [], again: [], plain: [], floor: [], text: [], plainText: [] };
    async function search(q: string, until: string) {
      const { results } = await app.get("/api/search", { q, until });
      const unread = results.filter(({ problem }) => /crashed|busy|too-hard|no-browser/.test(problem?.code));
      if (unread.length > 0) throw new Error(`${unread[0].url}: ${unread[0].problem.message}`);
    }

    for (let round = -WARM_UP_ROUNDS; round < options.rounds; round++) {
      const [full, light] = [await web.unseenSearch(), await web.unseenSearch()];
      const steps = {
        ranked: () => search(full.query, "ranked"),
        again: () => search(full.query, "ranked"),
        plain: () => baselines.plain(full.urls),
        floor: () => baselines.floor(full.urls),
        text: () => search(light.query, "text"),
        plainText: () => baselines.plainText(light.urls),
      };
      for (const [name, step] of Object.entries(steps)) {
        await quiet();
        const time = await timed(step);
        if (round >= 0) times[name].push(time);
      }
    }

    const target = (bound) => (latency > 0 ? bound : {});
    console.log(`  Ten pages, with ${latency} ms of latency:`);
    show("  cold, fully ranked", times.ranked, "ms");
    show("  warm", times.again, "ms");
    show("  cold, ranked by text", times.text, "ms");
    showRatio(
      "  the plain pipeline's time over Legible's",
      times.plain,
      times.ranked,
      target({ atLeast: 2.5 }),
    );
    showRatio("  Legible's time over the floor's", times.ranked, times.floor, target({ atMost: 1.5 }));
    showRatio(
      "  fetch and jsdom's time over Legible's, by text",
      times.plainText,
      times.text,
      target({ atLeast: 3 }),
    );
    await Promise.all([app.stop(), web.stop()]);
  }
  await baselines.close();
}
