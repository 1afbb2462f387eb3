import { afterAll, expect, test } from "vitest";
import { startApp } from "../support/app";
import { audit } from "../support/lighthouse";
import { startSampleWeb } from "../support/site";

const web = await startSampleWeb();
const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
afterAll(async () => {
  web.close();
  await app.stop();
});

// The performance score is a timing, so it is `npm run bench` that reports it.
test.each([
  ["the results, as they fill in,", "/search?q=everything"],
  ["the reader", `/read?url=${web.url}/photosynthesis-two-stages.html`],
])("Lighthouse finds %s accessible and still", { timeout: 180_000 }, async (_name, path) => {
  const { accessibility, layoutShift } = await audit(app.url + path);
  expect(accessibility).toBe(100);
  expect(layoutShift).toBeLessThan(0.01);
});
