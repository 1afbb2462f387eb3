// Runs inside the page, and makes a change to it as an author would who follows the advice.
import type { Box } from "../boxes";
import type { FaultCode } from "../factors";
import { ARRANGEMENT_MENDS, type Arranged } from "./arrangement";
import { openTrialPage } from "./page";
import { TYPE_MENDS } from "./type";

/** A fault to mend. `ads` are where they lie once the edits before this one are made. */
export type Edit = { code: FaultCode; ads: Box[] };

/** `css` has the style rules that make a change. */
export type Made = Arranged & { css: string[] };

/** Null if it found nothing to change. */
export function makeEdit({ code, ads }: Edit): Made | null {
  const mend = TYPE_MENDS[code] ?? ARRANGEMENT_MENDS[code];
  if (!mend) return null;
  const page = openTrialPage(ads);
  const { width, isEdited } = (mend(page) ?? {}) as Arranged;
  return isEdited || page.css.length > 0 ? { css: page.css, width, isEdited } : null;
}
