import { type Element, findAll, withAncestors } from "./tree";

const HIDING_STYLE =
  /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden|font-size\s*:\s*0(?:px)?\s*(?:;|$)|(?:left|text-indent)\s*:\s*-\d{4})/i;
const HIDING_CLASS =
  /(?:^|\s)(?:hidden|hide|d-none|is-hidden|sr-only|visually-?hidden|screen-reader-(?:text|only)|element-invisible|offscreen)(?:\s|$)/i;
const SHOWN_ON_WIDE_SCREENS = /\b(?:sm|md|lg|xl)[:-](?:block|flex|grid|inline|table)/;

/** Panels that open on a click belong to the text, as the inside of `<details>` does. */
const PANEL = /accordion|tab-?pane/i;
/** React sends late parts of a page hidden, and moves them into place by script. */
const STREAMED_ID = /^S:\w+$/;

/** A test for the elements that a learner does not get to see, as far as markup and the page's own `<style>` tell. */
export function hiddenTest(body: Element, css: string): (candidate: Element) => boolean {
  const selectors = hidingSelectors(css);
  // Some pages hide everything until their scripts have run.
  const [landmark, ...others] = findAll(body, ({ tag }) => tag === "main" || tag === "h1");
  const wholePage = withAncestors(
    body,
    (found) => found === landmark && (found.tag === "main" || others.length === 0),
  );

  function isHidden({ tag, attributes: { hidden, style, id, class: classes = "", open } }: Element): boolean {
    if (hidden !== undefined) return hidden !== "until-found" && !STREAMED_ID.test(id ?? "");
    if (tag === "dialog" && open === undefined) return true;
    if (style && HIDING_STYLE.test(style)) return true;
    if (style?.includes("display")) return false;
    if (HIDING_CLASS.test(classes)) return !SHOWN_ON_WIDE_SCREENS.test(classes);
    return (
      selectors.size > 0 &&
      (selectors.has(`#${id}`) || classes.split(/\s+/).some((name) => selectors.has(`.${name}`)))
    );
  }

  return (candidate) => isHidden(candidate) && !wholePage.has(candidate) && !isPanel(candidate);
}

function isPanel({ attributes }: Element): boolean {
  return attributes.role === "region" || PANEL.test(`${attributes.class} ${attributes.role}`);
}

/** The lone classes and ids that a rule outside any media query hides, and that no other rule shows again. */
function hidingSelectors(css: string): Set<string> {
  const hiding = new Set<string>();
  const showing = new Set<string>();
  const open: string[] = [];
  for (const [, text = "", brace] of css
    .replace(/\/\*[\s\S]*?(?:\*\/|$)/g, "")
    .matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === "{") {
      open.push(text);
      continue;
    }
    const selector = open.pop() ?? "";
    if (!/display|visibility/.test(text)) continue;
    if (!HIDING_STYLE.test(text)) for (const [name] of selector.matchAll(/[.#][\w-]+/g)) showing.add(name);
    else if (open.length === 0)
      for (const part of selector.split(",")) hiding.add(part.trim().replace(/^(?:div|p|span)\b/, ""));
  }
  return new Set([...hiding].filter((name) => /^[.#][\w-]+$/.test(name) && !showing.has(name)));
}
