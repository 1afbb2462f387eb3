// Runs inside a sample page. It marks the parts that changes refer to, so that each change is plain CSS and HTML.

/** `top` goes before everything in the body, and `between` before each of the first paragraphs. */
export type Edit = { css?: string; top?: string; between?: string };

/** What a change needs to know of the page to be a change for the worse. */
export type Marks = {
  paragraphs: number;
  headings: number;
  pictures: number;
  width: number;
  size: number;
  isCrisp: boolean;
};

/**
 * Marks `[data-text]` (holds words), `[data-p]` (a paragraph, with a number from 0 to 5) and `[data-article]`,
 * and keeps their first looks in `--size`, `--ink` and `--paper`.
 */
export function markPage(): Marks {
  const all = [...document.body.querySelectorAll<HTMLElement>("*")].filter(
    (element) => element.offsetWidth > 0,
  );
  const ownText = (element: Element): number =>
    [...element.childNodes].reduce(
      (sum, node) => sum + (node instanceof Text ? node.data.trim().length : 0),
      0,
    );
  const paperOf = (element: Element | null): string => {
    const colour = element ? getComputedStyle(element).backgroundColor : "rgb(255, 255, 255)";
    return colour.startsWith("rgb(") ? colour : paperOf(element?.parentElement ?? null);
  };
  const texts = all
    .filter((element) => ownText(element) > 0)
    .map((element) => {
      const { fontSize, color, display } = getComputedStyle(element);
      const box = element.getBoundingClientRect();
      return { element, fontSize, color, display, box, paper: paperOf(element) };
    });
  const paragraphs = texts.filter(
    ({ element, display, box }) =>
      display !== "inline" && ownText(element) > 60 && box.y < 4000 && !element.closest("pre, h1, h2, h3"),
  );
  const article =
    all.findLast(
      (element) =>
        paragraphs.filter((p) => p.element !== element && element.contains(p.element)).length >
        paragraphs.length * 0.8,
    ) ?? document.body;
  const middle = paragraphs.toSorted((a, b) => a.box.width - b.box.width)[paragraphs.length >> 1];
  const seen = (selector: string): number =>
    [...article.querySelectorAll<HTMLElement>(selector)].filter(
      (element) => element.offsetWidth > 100 && element.getBoundingClientRect().y < 1600,
    ).length;
  const green = (colour = ""): number => Number(colour.match(/[\d.]+/g)?.[1]);
  const marks = {
    isCrisp:
      middle?.color.startsWith("rgb(") === true && Math.abs(green(middle.color) - green(middle.paper)) > 150,
    paragraphs: paragraphs.length,
    headings: seen("h1, h2, h3"),
    pictures: seen("img"),
    width: middle?.box.width ?? 0,
    size: Number.parseFloat(middle?.fontSize ?? "16"),
  };
  article.dataset.article = "";
  document.documentElement.style.setProperty("--paper", middle?.paper ?? "white");
  document.documentElement.style.setProperty("--ink", middle?.color ?? "black");
  for (const { element, fontSize, color, paper } of texts) {
    element.dataset.text = "";
    element.style.cssText += `;--size:${fontSize};--ink:${color};--paper:${paper}`;
  }
  for (const [at, { element }] of paragraphs.entries()) element.dataset.p = String(at % 6);
  return marks;
}

/** Undoes the last edit and makes this one. */
export function editPage({ css = "", top = "", between = "" }: Edit): void {
  for (const added of document.querySelectorAll("[data-added]")) added.remove();
  const nodesOf = (html: string): Element[] => {
    const nodes = [...document.createRange().createContextualFragment(html).children];
    for (const node of nodes) node.setAttribute("data-added", "");
    return nodes;
  };
  // Important rules in a layer beat the page's own, whatever their selectors.
  const rules = `${css} * { transition: none; }`.replaceAll(";", " !important;");
  document.head.prepend(...nodesOf(`<style>@layer edit { ${rules} }</style>`));
  document.body.prepend(...nodesOf(top));
  for (const paragraph of [...document.querySelectorAll("[data-p]")].slice(0, 12)) {
    paragraph.before(...nodesOf(between));
  }
}
