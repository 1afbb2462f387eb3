import { setTimeout as sleep } from "node:timers/promises";
import { modelsReady } from "@/lib/inference/model-files";
import { readSettings } from "@/lib/settings";
import { startApp } from "../support/app";
import { visitor } from "../support/visitor";
import { startTimedWeb } from "./inputs";
import { memoryOf, quiet, show } from "./measure";

const QUIET_MS = 5 * 60_000;

export default async function bench() {
  const { modelsFolder } = readSettings(process.env);
  const web = await startTimedWeb(100);
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_MODELS_DIR: modelsFolder });
  const learner = visitor(app.url);
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, memoryOf(app.child.pid))), 250);
  for (let round = 0; round < 5; round++) {
    const { query: q, urls } = await web.unseenSearch();
    await learner.send(`/search?${new URLSearchParams({ q })}`);
    await app.get("/api/search", { q, until: "thumbnails" });
    await learner.send(`/read?${new URLSearchParams({ url: urls[0] })}`);
    await quiet();
  }
  clearInterval(sampling);
  await web.stop();
  show(
    `All processes at peak, ${(await modelsReady(modelsFolder)) ? "with" : "WITHOUT"} the thumbnail models`,
    [peak],
    "MB",
    { atMost: 1200 },
  );
  await sleep(QUIET_MS);
  show("All processes after five quiet minutes", [memoryOf(app.child.pid)], "MB", { atMost: 400 });
  await app.stop();
}
