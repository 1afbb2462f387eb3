import lighthouse from "lighthouse";
import { launchTestBrowser } from "./browser";
import { freePort } from "./processes";

/** Lighthouse's scores for a page on a simulated phone. */
export async function audit(url: string) {
  const port = await freePort();
  const browser = await launchTestBrowser([`--remote-debugging-port=${port}`]);
  const { lhr } = await lighthouse(url, { port, onlyCategories: ["accessibility", "performance"] }).finally(
    () => browser.close(),
  );
  const { accessibility, performance } = lhr.categories;
  return {
    accessibility: 100 * accessibility.score,
    performance: 100 * performance.score,
    layoutShift: lhr.audits["cumulative-layout-shift"].numericValue,
    lhr,
  };
}
