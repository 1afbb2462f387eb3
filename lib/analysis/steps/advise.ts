// Finds the changes that would help a page most, by making them on a copy of it in the browser.
import { once } from "@/lib/once";
import { type Bench, type ChangePlan, planChanges } from "@/lib/visibility/changes";
import { pageScript } from "@/lib/visibility/page-script";
import type * as trial from "@/lib/visibility/trial/main";
import type { Session } from "@/lib/web/devtools";
import type { Analysis } from "../analysis";
import { fetchSource, inBrowser } from "./look";
import type { Tools } from "./tools";

const openTrial = pageScript<typeof trial>("trial");
/** After this long, the changes that are left are forecast. */
const PATIENCE_MS = 20_000;

async function makeEdits(cdp: Session, edits: trial.Edit[]): Promise<trial.Made | null> {
  const call = await openTrial(cdp, (await cdp.send("Page.getFrameTree")).frameTree.frame.id);
  let made: trial.Made | null = null;
  for (const edit of edits) made = await call("makeEdit", edit);
  return made;
}

/** Null for a page that has no score. A PDF cannot be changed here, so all its scores are forecasts. */
export async function advise({ extract, look, judge }: Analysis, tools: Tools): Promise<ChangePlan | null> {
  if (!look?.seen || !judge?.visibility) return null;
  const source = once(() => fetchSource(extract.finalUrl, tools));
  const deadline = Date.now() + PATIENCE_MS;

  const tryOut: Bench["tryOut"] = async (edits) => {
    if (extract.format !== "html" || Date.now() > deadline) return null;
    return inBrowser({ url: extract.finalUrl, html: await source() }, tools, async (cdp, takeLook) => {
      const made = await makeEdits(cdp, edits);
      const look = made && (await takeLook());
      return made && look && !look.layout.problem ? { ...made, look } : null;
    });
  };
  const screens = look.seen.screens.map(({ top, picture }) => ({ top, jpeg: picture.bytes }));
  return planChanges(
    { layout: look.seen.layout, screens },
    {
      forecast: (draft, mended) => tools.pool.run("forecastLook", [draft, mended], tools.priority),
      // The change is then marked as a forecast.
      tryOut: (edits) => tryOut(edits).catch(() => null),
    },
  );
}
