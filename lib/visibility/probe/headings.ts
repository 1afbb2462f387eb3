// The article's title and subheadings, whether tagged as such or only set larger or bolder.

import { bottom, sharedWidth } from "../measure/geometry";
import { best } from "../measure/statistics";
import { type ArticleArea, proseOf } from "./article";
import { headingTagOf, isCaption, isCode, nearest, wordsInNames } from "./roles";
import { contains, type TextBlock } from "./scan";
import { mainItem, sizeOf, textLinesOf, typeOf } from "./type-style";

const CALLOUT =
  /^(?:note|tip|hint|warning|caution|important|see also):$|^(?:note|tip|hint|warning|caution|important)$/i;

function looksLikeHeading(passage: TextBlock, article: ArticleArea): boolean {
  if (
    passage.chars > 200 ||
    CALLOUT.test(passage.text) ||
    isCaption(passage) ||
    !/[A-Za-z\u00c0-\u1fff\u3040-\ud7af]/.test(passage.text)
  )
    return false;
  if (headingTagOf(mainItem(passage))) return true;
  if (
    passage.chars > 110 ||
    /^(?:li|th|dt)$/.test(passage.block.tag) ||
    /[.,;。]$/.test(passage.text) ||
    isCode(passage)
  )
    return false;
  const styles = passage.runs.filter((run) => run.chars > 2).map((run) => typeOf(run.item));
  if (styles.length === 0 || textLinesOf(passage).count > 2) return false;
  if (styles.every(({ size }) => size >= article.size * 1.18)) return true;
  const isBold = styles.every(
    ({ size, weight }) => weight >= article.weight + 200 && size >= article.size * 0.95,
  );
  return isBold && passage.linkChars === 0;
}

const brandOf = nearest(
  (item) => item.chars < 150 && / (?:logo|brand|site (?:name|title)|blog title) /.test(wordsInNames(item)),
);

function isSiteName(passage: TextBlock): boolean {
  const item = mainItem(passage);
  const link = item.link?.element;
  const leadsHome =
    link instanceof HTMLAnchorElement && !link.hash && /^\/(?:index\.\w+)?$/.test(link.pathname);
  return (leadsHome && link.href !== location.href) || brandOf(item) !== null;
}

/** The title often stands above the element that holds the paragraphs. */
export function findTitle(passages: TextBlock[], article: ArticleArea): TextBlock | undefined {
  const start = article.passages.find((passage) => proseOf(passage) > 50)?.box.y ?? article.column.y;
  const pageTitle = document.title.replace(/\s+/g, " ").toLowerCase();
  const isFirstLevel = (passage: TextBlock): boolean => headingTagOf(passage.block)?.tag === "h1";
  const candidates = passages.filter(
    (passage) =>
      bottom(passage.box) <= start + 4 &&
      sharedWidth(passage.box, article.column) > 0 &&
      (isFirstLevel(passage) || (sizeOf(passage) >= article.size * 1.1 && !article.isAside(passage.block))) &&
      looksLikeHeading(passage, article) &&
      !isSiteName(passage),
  );
  return best(candidates, (passage) => {
    const text = passage.text.toLowerCase();
    const isInside = contains(article.root, passage.block);
    // Most titles run "Page | Site".
    const isSuffix =
      !pageTitle.startsWith(text) &&
      ["|", "-", "–", "—", "·"].some((bar) => pageTitle.endsWith(`${bar} ${text}`));
    const isNamed = passage.chars > 3 && pageTitle.includes(text.slice(0, 30)) && (isInside || !isSuffix);
    const place = isInside ? (isNamed ? 0.9 : 0.3) : -Math.min(start - passage.box.y, 600) / 1200;
    const size = Math.min(sizeOf(passage) / article.size, 2.2);
    const hints = (isNamed ? 0.5 : 0) + (isFirstLevel(passage) ? 0.3 : 0) - (passage.linkChars > 0 ? 0.3 : 0);
    return size + place + hints - (isSuffix && !isInside ? 0.6 : 0);
  });
}

/** `passages` are those of the article that no other component has claimed. */
export function findSubheadings(article: ArticleArea, passages: TextBlock[]): TextBlock[] {
  return passages.filter((passage, at) => {
    if (!looksLikeHeading(passage, article) || isSiteName(passage)) return false;
    const leadsAway =
      passage.linkChars > passage.chars * 0.9 && !mainItem(passage).link?.element.matches("[href*='#']");
    const next = passages[at + 1];
    const headsText = next !== undefined && next.box.y >= bottom(passage.box) - 4;
    if (headingTagOf(mainItem(passage))) return !leadsAway || (headsText && proseOf(next) > 0);
    // Untagged text is a heading only if it heads something.
    return (
      !leadsAway &&
      headsText &&
      passages.slice(at + 1, at + 3).some((later) => proseOf(later) > 0 && !looksLikeHeading(later, article))
    );
  });
}
