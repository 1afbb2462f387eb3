import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { type App, startApp } from "../support/app";
import { openBaselines, plainText } from "./baselines";
import { startHeavyWeb } from "./heavy-web";
import { startTimedWeb } from "./inputs";
import { afterQuiet, inRounds, show, showRatio, timed } from "./measure";

const startOn = async ({ url }) =>
  startApp({ LEGIBLE_SEARXNG_URL: url, LEGIBLE_MODELS_DIR: await hubModelsFolder() });

async function search(app: App, q: string, until = "ranked") {
  const { results } = await app.get("/api/search", { q, until });
  const unread = results.filter(({ problem }) => /crashed|busy|too-hard|no-browser/.test(problem?.code));
  if (unread.length > 0) throw new Error(`${unread[0].url}: ${unread[0].problem.message}`);
}

async function besideBaselines(app: App, web, baselines) {
  const { query, urls } = await web.unseenSearch();
  return {
    ranked: await afterQuiet(() => search(app, query)),
    again: await afterQuiet(() => search(app, query)),
    plain: await afterQuiet(() => baselines.plain(urls)),
    floor: await afterQuiet(() => baselines.floor(urls)),
  };
}

function showRanked({ ranked, again, plain, floor }: Record<string, number[]>, hasTargets: boolean) {
  show("  fully ranked", ranked, "ms");
  show("  the same search again", again, "ms");
  showRatio("  the plain pipeline's time over Legible's", plain, ranked, hasTargets ? { atLeast: 3.5 } : {});
  showRatio("  Legible's time over the floor's", ranked, floor, hasTargets ? { atMost: 1.25 } : {});
}

/** A server that has just started, and one that has just searched, beside one that has rested. All get the same pages. */
async function unrested(web) {
  const [rested, busy] = [await startOn(web), await startOn(web)];
  const times = await inRounds(async (counts) => {
    const [before, { query }] = [await web.unseenSearch(), await web.unseenSearch()];
    const quietly = await afterQuiet(() => search(rested, query));
    await afterQuiet(() => search(busy, before.query));
    const next = await timed(() => search(busy, query));
    if (!counts) return {};
    const fresh = await startOn(web);
    const first = await afterQuiet(() => search(fresh, query));
    await fresh.stop();
    return { quietly, next, first };
  });
  showRatio("  the first search after a start, over one after a rest", times.first, times.quietly, {
    atMost: 1.15,
  });
  showRatio("  a search straight after another, over that", times.next, times.quietly, { atMost: 1.15 });
  await Promise.all([rested.stop(), busy.stop()]);
}

export default async function bench() {
  const baselines = await openBaselines();
  for (const latency of [100, 0]) {
    const web = await startTimedWeb(latency);
    const app = await startOn(web);
    const times = await inRounds(async () => {
      const { query, urls } = await web.unseenSearch();
      return {
        ...(await besideBaselines(app, web, baselines)),
        text: await afterQuiet(() => search(app, query, "text")),
        plainText: await afterQuiet(() => plainText(urls)),
      };
    });
    console.log(`  Ten unseen pages, with ${latency} ms of latency:`);
    showRanked(times, latency > 0);
    show("  ranked by text", times.text, "ms");
    showRatio(
      "  fetch and jsdom's time over that",
      times.plainText,
      times.text,
      latency > 0 ? { atLeast: 3 } : {},
    );
    await app.stop();
    if (latency > 0) await unrested(web);
    await web.stop();
  }

  const web = await startHeavyWeb(100);
  const app = await startOn(web);
  const times = await inRounds(() => besideBaselines(app, web, baselines));
  console.log("  Ten unseen pages of 2 MB of script and 60 requests, with 100 ms of latency:");
  showRanked(times, false);
  await Promise.all([app.stop(), web.stop(), baselines.close()]);
}
