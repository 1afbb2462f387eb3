import { afterAll, expect, test } from "vitest";
import { openTestLegible } from "../../support/legible";
import { startSite, status } from "../../support/site";

const app = await openTestLegible();
const site = await startSite({ "/down.png": status(500) });
afterAll(() => Promise.all([app.close(), site.close()]));

test("a picture that its host could not give for now is not said to be missing", async () => {
  expect(await app.reader.picture(`${site.url}/gone.png`)).toBeNull();
  await expect(app.reader.picture(`${site.url}/down.png`)).rejects.toMatchObject({ status: 503 });
});
