import { startApp } from "../support/app";
import { audit } from "../support/lighthouse";
import { startTimedWeb } from "./inputs";
import { quiet, show } from "./measure";

export default async function bench() {
  const web = await startTimedWeb(100);
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
  const audits = { "Results page": [], Reader: [] };
  for (let round = 0; round < 3; round++) {
    const { query: q } = await web.unseenSearch();
    // Analysed first, as the server would otherwise take the cores from the simulated phone.
    const [{ url }] = (await app.get("/api/search", { q })).results;
    await quiet();
    audits["Results page"].push(await audit(`${app.url}/search?${new URLSearchParams({ q })}`));
    audits.Reader.push(await audit(`${app.url}/read?${new URLSearchParams({ url })}`));
  }
  for (const [name, runs] of Object.entries(audits)) {
    show(
      `${name}: performance on a phone`,
      runs.map(({ performance }) => performance),
      "",
      { atLeast: 95 },
    );
    show(
      `${name}: accessibility`,
      runs.map(({ accessibility }) => accessibility),
      "",
      { atLeast: 100 },
    );
    show(`${name}: layout shift, at worst`, [Math.max(...runs.map(({ layoutShift }) => layoutShift))], "", {
      atMost: 0.01,
    });
  }
  await Promise.all([app.stop(), web.stop()]);
}
