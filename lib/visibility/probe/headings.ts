// The article's title and subheadings, whether tagged as such or only set larger or bolder.
import { type Article, proseOf } from "./article";
import { bottom, sharedWidth } from "./geometry";
import { headingTagOf, isCode, wordsOf } from "./roles";
import { closest, contains, type Passage, type Scan } from "./scan";
import { best } from "./statistics";
import { linesOf, mainItem, typeOf } from "./type-style";

const sizeOf = (passage: Passage): number => typeOf(mainItem(passage)).size;

function looksLikeHeading(passage: Passage, article: Article): boolean {
  if (passage.chars > 200 || !/\p{L}/u.test(passage.text)) return false;
  if (headingTagOf(mainItem(passage))) return true;
  if (passage.chars > 110 || /[.,;。]$/.test(passage.text) || isCode(passage)) return false;
  const styles = passage.runs.filter((run) => run.chars > 2).map((run) => typeOf(run.item));
  if (styles.length === 0 || linesOf(passage).count > 2) return false;
  if (styles.every(({ size }) => size >= article.size * 1.18)) return true;
  const isBold = styles.every(
    ({ size, weight }) => weight >= article.weight + 200 && size >= article.size * 0.95,
  );
  return isBold && passage.linkChars === 0 && !/^(?:li|th|dt|caption|figcaption)$/.test(passage.block.tag);
}

function isSiteName(passage: Passage): boolean {
  const item = mainItem(passage);
  const link = item.link?.element;
  if (link instanceof HTMLAnchorElement && !link.hash && /^\/(?:index\.\w+)?$/.test(link.pathname))
    return true;
  const named = closest(item, (above) =>
    / (?:logo|brand|site (?:name|title)|blog title) /.test(wordsOf(above)),
  );
  return named !== null && named.chars < 150;
}

/** The title often stands above the element that holds the paragraphs. */
function findTitle(scan: Scan, article: Article): Passage | undefined {
  const start = article.passages.find((passage) => proseOf(passage) > 0)?.box.y ?? Infinity;
  const pageTitle = document.title.toLowerCase();
  const candidates = scan.passages.filter(
    (passage) =>
      bottom(passage.box) <= start + 4 &&
      passage.box.y > start - 900 &&
      sharedWidth(passage.box, article.column) > 0 &&
      (sizeOf(passage) >= article.size * 1.15 || headingTagOf(passage.block)?.tag === "h1") &&
      (!article.isAside(passage.block) || headingTagOf(passage.block)?.tag === "h1") &&
      looksLikeHeading(passage, article) &&
      !isSiteName(passage),
  );
  return best(candidates, (passage) => {
    const isNamed = passage.chars > 3 && pageTitle.includes(passage.text.toLowerCase().slice(0, 30));
    const nearness = (contains(article.root, passage.block) ? 0.5 : 0) - (start - passage.box.y) / 400;
    return Math.min(sizeOf(passage) / article.size, 2.2) + (isNamed ? 0.7 : 0) + nearness;
  });
}

/** `passages` are those of the article that no figure or table of contents has claimed. */
export function findHeadings(scan: Scan, article: Article, passages: Passage[]): Passage[] {
  const title = findTitle(scan, article);
  const subheadings = passages.filter((passage, at) => {
    if (passage === title || !looksLikeHeading(passage, article) || isSiteName(passage)) return false;
    if (headingTagOf(mainItem(passage))) return true;
    // Untagged text is a heading only if it heads something.
    const next = passages[at + 1];
    const isAbove = next !== undefined && next.box.y >= bottom(passage.box) - 4;
    return isAbove && passages.slice(at + 1, at + 3).some((later) => proseOf(later) > 0);
  });
  return title ? [title, ...subheadings] : subheadings;
}
