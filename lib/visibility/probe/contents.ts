// Tables of contents: runs of links that lead to places on this page.
import type { Box } from "../types";
import { bottom, sharedHeight, sharedWidth, union } from "./geometry";
import type { Item, Passage, Scan } from "./scan";

export type Contents = { box: Box; passages: Passage[] };

const TITLE =
  /^(?:(?:table of |page )?contents?|on this page|in this (?:article|page|guide)|overview|目次)\b.{0,10}$/i;
const MIN_ENTRIES = 3;

/** The place on this page that a link leads to. */
function targetOf(link: Item | null): string | null {
  const anchor = link?.element;
  if (!(anchor instanceof HTMLAnchorElement) || anchor.hash.length < 2) return null;
  const name = anchor.hash.slice(1);
  if (anchor.pathname === location.pathname && anchor.host === location.host) return name;
  // Saved, proxied and rewritten pages link to themselves under another address.
  return document.getElementById(name) ? name : null;
}

function entriesOf(passage: Passage): string[] {
  if (passage.linkChars < passage.chars * 0.5) return [];
  const named = passage.runs.filter((run) => /\p{L}.*\p{L}/u.test(run.text.slice(0, 80)));
  return named.flatMap((run) => targetOf(run.item.link) ?? []);
}

const isNextTo = (box: Box, next: Box): boolean =>
  sharedHeight(box, next) > 0 || (next.y - bottom(box) < 45 && sharedWidth(box, next) > 0);

const exists = (name: string): boolean =>
  [name, URL.parse(`?${name}`, "http://x")?.searchParams.keys().next().value ?? name].some(
    (id) => document.getElementById(id) !== null || document.getElementsByName(id).length > 0,
  );

export function findContents({ passages }: Scan): Contents[] {
  const groups: (Contents & { targets: Set<string>; end: number })[] = [];
  passages.forEach((passage, at) => {
    const entries = entriesOf(passage);
    if (entries.length === 0) return;
    let group = groups.at(-1);
    if (!group || at - group.end > 2 || !isNextTo(group.box, passage.box)) {
      const before = passages[at - 1];
      const title = before && TITLE.test(before.text) && isNextTo(before.box, passage.box) ? [before] : [];
      group = { box: (title[0] ?? passage).box, passages: title, targets: new Set(), end: at - 1 };
      groups.push(group);
    }
    group.passages.push(...passages.slice(group.end + 1, at + 1));
    group.box = union([group.box, passage.box]);
    group.end = at;
    for (const entry of entries) group.targets.add(entry);
  });
  return groups.filter(({ targets, passages: [first] }) => {
    const needed = first && TITLE.test(first.text) ? MIN_ENTRIES - 1 : MIN_ENTRIES;
    return [...targets].slice(0, 8).filter(exists).length >= needed;
  });
}
