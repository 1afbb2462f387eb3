// Decides which of a page's files are fetched for a render, and keeps note of those that were not.
import { isAdRequest } from "@/lib/visibility/ad-filters";
import type { PictureSlot } from "@/lib/visibility/boxes";
import { slotFinder } from "@/lib/visibility/capture";
import { placeholder } from "@/lib/visibility/placeholder";
import { isPutOff, passingCause, WebFailure, type WebProblem } from "@/lib/web/failure";
import type { Loading, PageToRender } from "@/lib/web/render";
import type { AssetUse, Fetched } from "@/lib/web/types";
import type { Tools } from "./tools";

const MAX_REQUESTS = 200;
const MAX_BYTES = 30 * 1024 * 1024;
/** With no more pictures than this, finding out where they go would save less than it delays. */
const FEW_PICTURES = 4;
/** In square pixels. */
const DETAIL_AREA = 4000;

export type PageFiles = Pick<PageToRender, "fetchAsset"> & {
  /** The pictures that Legible did not ask for or did not get, through no fault of the page's. */
  skipped: Set<string>;
  /** The files that may come next time, and why they did not now. */
  delayed: Map<string, WebProblem>;
};

/** `figure` is the address of the card's picture, which is being fetched anyway. */
export function pageFiles(pageUrl: string, html: string, web: Tools["web"], figure?: string): PageFiles {
  const skipped = new Set<string>();
  const delayed = new Map<string, WebProblem>();
  const hasFewPictures = html.split(/<img\b/i, FEW_PICTURES + 2).length <= FEW_PICTURES + 1;
  let findSlot: ((url: string) => Promise<PictureSlot | undefined>) | undefined;
  let requests = 0;
  let bytes = 0;

  async function attempt(url: string, use: AssetUse, overdue?: Promise<unknown>): Promise<Fetched | null> {
    if (++requests > MAX_REQUESTS || bytes > MAX_BYTES) return null;
    const late = overdue?.then(() => Promise.reject(new WebFailure("timeout"))) ?? [];
    try {
      const fetched = await Promise.race([web.fetchAsset(url, pageUrl, { use }), late].flat());
      bytes += fetched.body.length;
      return fetched;
    } catch (error) {
      const cause = passingCause(error);
      // Scripts of other sites fail all the time, and few of them change a page's look.
      if (cause && (use !== "script" || isPutOff(cause))) delayed.set(url, cause);
      return null;
    }
  }

  async function picture(url: string, { cdp, laidOut, overdue }: Loading): Promise<Fetched | null> {
    async function slotOf(): Promise<PictureSlot | undefined> {
      await laidOut;
      findSlot ??= slotFinder(cdp);
      return findSlot(url);
    }
    async function fetchFor(slot: PictureSlot | undefined): Promise<Fetched | null> {
      if (slot && !slot.isNeeded) return null;
      if (figure && figure !== url && slot?.isSized && slot.addresses.includes(figure)) {
        const larger = await attempt(figure, "picture", overdue);
        if (larger?.status === 200) return { ...larger, url };
      }
      return attempt(
        url,
        slot?.isSized && slot.width * slot.height < DETAIL_AREA ? "detail" : "picture",
        overdue,
      );
    }
    const known = hasFewPictures ? undefined : await slotOf();
    const fetched = await fetchFor(known);
    if (fetched) return fetched;
    skipped.add(url);
    // A picture with no slot is a background, which leaves no mark when it is missing.
    const slot = hasFewPictures ? await slotOf() : known;
    if (!slot) return null;
    const { type, body } = placeholder(slot);
    return { url, status: 200, headers: { "content-type": type, "access-control-allow-origin": "*" }, body };
  }

  return {
    skipped,
    delayed,
    async fetchAsset(url, kind, loading) {
      // Ads' slots are measured empty.
      if (isAdRequest(url, pageUrl)) {
        skipped.add(url);
        return null;
      }
      if (kind === "Image") return picture(url, loading);
      return kind === "Stylesheet" ? attempt(url, "style") : attempt(url, "script");
    },
  };
}
