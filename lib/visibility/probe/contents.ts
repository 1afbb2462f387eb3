// Tables of contents: runs of links that lead to places on this page.
import type { Box } from "../boxes";
import { around, bottom, sharedHeight, sharedWidth } from "../measure/geometry";
import { asLabel, headingTagOf } from "./roles";
import { closest, type Scan, type TextBlock } from "./scan";

export type Contents = { box: Box; passages: TextBlock[] };

const TITLE =
  /^(?:(?:table of |page )?contents?|on this page|in this (?:article|page|guide)|overview|outline|jump to|sections|目次)\b.{0,10}$/;
const MIN_ENTRIES = 3;

const isTitle = (text: string): boolean => TITLE.test(asLabel(text));

/** The place on this page that a link leads to. */
function targetOf(anchor?: Element): string | null {
  if (!(anchor instanceof HTMLAnchorElement) || !anchor.href.includes("#")) return null;
  const name = anchor.hash.slice(1);
  if (anchor.pathname === location.pathname && anchor.host === location.host) return name;
  // Saved, proxied and rewritten pages link to themselves under another address.
  return document.getElementById(name) ? name : null;
}

function entriesOf(passage: TextBlock): string[] {
  // A heading may link back to the contents, and a sentence may point to other sections.
  const isRunningText =
    headingTagOf(passage.block) || (/^[a-z]/i.test(passage.text) && !passage.runs[0]?.item.link);
  if (passage.linkChars < passage.chars * 0.5 || isRunningText) return [];
  const named = passage.runs.filter((run) => /[^\s\d[\]().,^↑¶#]/.test(run.text) && run.chars > 1);
  return named.flatMap((run) => targetOf(run.item.link?.element) ?? []);
}

const isNextTo = (box: Box, next: Box): boolean =>
  sharedHeight(box, next) > 0 || (next.y - bottom(box) < 45 && sharedWidth(box, next) > 0);

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

const exists = (name: string): boolean =>
  [name, decoded(name)].some((id) => document.getElementById(id) ?? document.getElementsByName(id)[0]);

/** The title of a table of contents that opens on a click: little shows around it, but its links are there. */
function isFolded({ block, text, chars, runs }: TextBlock): boolean {
  // "Jump to content" is a link for skipping the menu.
  if (chars >= 40 || !isTitle(text) || (/^jump/i.test(text) && runs[0]?.item.link)) return false;
  const holder = closest(block, (item) => !item.parent || item.parent.chars > chars + 12);
  const links = [...(holder?.element.querySelectorAll("a[href*='#']") ?? [])].slice(0, 8);
  return links.filter((link) => targetOf(link)).length >= MIN_ENTRIES;
}

export function findContents({ passages }: Scan): Contents[] {
  const groups: (Contents & { targets: Set<string>; end: number })[] = [];
  passages.forEach((passage, at) => {
    const entries = entriesOf(passage);
    if (entries.length === 0) return;
    let group = groups.at(-1);
    // Only a number, or an entry that is no link, may stand between two entries.
    const skipped = passages.slice(Math.max((group?.end ?? at) + 1, at - 2), at);
    if (
      !group ||
      skipped.length > 1 ||
      skipped.some(({ text }) => /[a-z]\.|.{60}/.test(text)) ||
      !isNextTo(group.box, passage.box)
    ) {
      const title = passages
        .slice(Math.max(0, at - 2), at)
        .filter((before) => isTitle(before.text) && isNextTo(before.block.box, passage.block.box));
      group = { box: (title[0] ?? passage).box, passages: title, targets: new Set(), end: at - 1 };
      groups.push(group);
    }
    group.passages.push(...passages.slice(group.end + 1, at + 1));
    group.box = around(group.box, passage.box);
    group.end = at;
    for (const entry of entries) group.targets.add(entry);
  });
  const listed = groups.filter(({ targets, passages: [first] }) => {
    const needed = first && isTitle(first.text) ? MIN_ENTRIES - 1 : MIN_ENTRIES;
    const found = [...targets].slice(0, 8).filter(exists).length;
    // "#" alone leads to the top of the page.
    return found + (found > 0 && targets.has("") ? 1 : 0) >= needed;
  });
  const folded = passages
    .filter((passage) => isFolded(passage) && !listed.some((group) => group.passages.includes(passage)))
    .map((passage) => ({ box: passage.box, passages: [passage] }));
  return [...listed, ...folded];
}
