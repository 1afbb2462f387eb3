import type { Session } from "@/lib/web/devtools";
import { isAdName, isAdRequest } from "./ad-filters";
import { type PictureSlot, VIEWPORT } from "./boxes";
import type { Layout } from "./layout";
import { pageScript } from "./page-script";
import type * as probe from "./probe/main";

/** Raise it when the same page would give another `Look`. */
export const LOOK_VERSION = 5;

/** `top` is the screen's offset in the page. The picture is at half scale, and shows mostly this `page` of a PDF. */
export type Screen = { top: number; jpeg: Uint8Array; page?: number };
export type Look = { layout: Layout; screens: Screen[] };

/** A tab of this size draws each frame as a screen, which costs a third less than drawing it whole and again small. */
export const SCREEN_SIZE = { ...VIEWPORT, scale: 0.5 };

const openProbe = pageScript<typeof probe>("probe");

/** Finds where a loading page will put the picture at an address. One look at the page serves all who are asking. */
export function slotFinder(cdp: Session): (url: string) => Promise<PictureSlot | undefined> {
  const probing = cdp.send("Page.getFrameTree").then(({ frameTree }) => openProbe(cdp, frameTree.frame.id));
  const slots = new Map<string, PictureSlot>();
  let looking: Promise<void> | undefined;
  async function look(): Promise<void> {
    // A page may show one picture in several places, and needs it if any of them does.
    const found = (await (await probing)("slots")).sort((a, b) => Number(a.isNeeded) - Number(b.isNeeded));
    for (const slot of found) for (const address of slot.addresses) slots.set(address, slot);
  }
  return async (url) => {
    if (!slots.has(url)) {
      looking ??= look().finally(() => (looking = undefined));
      // Without a slot, the picture is simply fetched.
      await looking.catch(() => {});
    }
    return slots.get(url);
  };
}

async function screenshot(
  cdp: Session,
  y: number,
  isScreenSize: boolean,
  triesLeft = 10,
): Promise<Uint8Array> {
  try {
    const { data } = await cdp.send("Page.captureScreenshot", {
      format: "jpeg",
      quality: 75,
      optimizeForSpeed: true,
      clip: isScreenSize ? undefined : { x: 0, y, ...SCREEN_SIZE },
    });
    return Buffer.from(data, "base64");
  } catch (error) {
    // Chromium refuses until the page has drawn its first frame.
    if (triesLeft === 0 || !String(error).includes("Unable to capture")) throw error;
    await new Promise((resolve) => setTimeout(resolve, 20));
    return screenshot(cdp, y, isScreenSize, triesLeft - 1);
  }
}

export type CaptureOptions = {
  scrollBack?: boolean;
  /** The tab was opened with `SCREEN_SIZE`. */
  isScreenSize?: boolean;
  /** Addresses that Legible did not fetch. A picture among them is not broken. */
  skipped?: string[];
  /** Addresses that should come next time. The page is not judged without a style sheet among them. */
  awaited?: string[];
};

async function measure(cdp: Session, { skipped = [], awaited = [] }: CaptureOptions) {
  const { frame, resources } = (await cdp.send("Page.getResourceTree")).frameTree;
  const call = await openProbe(cdp, frame.id);
  const { names, addresses } = await call("scan");
  const listed = {
    names: names.filter(isAdName),
    addresses: addresses.filter((address) => isAdRequest(address, frame.url)),
  };
  const sheets = resources
    .filter(({ type }) => type === "Stylesheet")
    .map(({ url, mimeType, failed, canceled }) => ({
      url,
      loaded: mimeType === "text/css" && !failed && !canceled,
      awaited: awaited.includes(url),
    }));
  return { call, ...(await call("measure", listed, sheets, skipped)) };
}

/** A loaded page's components and measurements, without its screenshots. */
export const readLayout = async (cdp: Session): Promise<Layout> => (await measure(cdp, {})).layout;

/** Measures and photographs a loaded page whose viewport is `VIEWPORT`, and scrolls it back unless told not to. */
export async function captureLook(
  cdp: Session,
  { scrollBack = true, isScreenSize = false, ...options }: CaptureOptions = {},
): Promise<Look> {
  const { call, layout, lower } = await measure(cdp, options);
  const screens = [{ top: 0, jpeg: await screenshot(cdp, 0, isScreenSize) }];
  if (lower > 0) {
    screens.push({ top: lower, jpeg: await screenshot(cdp, await call("scroll", lower), isScreenSize) });
    if (scrollBack) await call("scroll", 0);
  }
  return { layout, screens };
}
