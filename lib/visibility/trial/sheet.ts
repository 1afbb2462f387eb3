// Writes the style rules that an author could add, on the elements where the page sets each thing now.

export type TrialSheet = {
  css: string[];
  /** Gives these elements the value. An inherited property is set where they inherit it from. */
  set(elements: Element[], property: string, value: string): void;
};

const NOT_INHERITED =
  /^(?:background|margin|padding|max-|min-|width|height|overflow$|text-decoration|filter|opacity|transform|rotate|scale|animation|object)/;
/** Tags that say too little to stand alone in a selector. */
const PLAIN_TAGS = /^(?:div|span|td|table|font|center|section)$/;
const MAX_RULES = 6;

const computed = (element: Element, property: string): string =>
  getComputedStyle(element).getPropertyValue(property);

function selectorOf(element: Element): string {
  const { localName: tag, id, classList, parentElement } = element;
  if (/^(?:html|body|h[1-6])$/.test(tag)) return tag;
  if (classList[0] && classList[0].length < 40)
    return `${PLAIN_TAGS.test(tag) ? "" : tag}.${CSS.escape(classList[0])}`;
  if (id && id.length < 40 && !/^(?:p|li)$/.test(tag)) return `#${CSS.escape(id)}`;
  if (!PLAIN_TAGS.test(tag) || !parentElement) return CSS.escape(tag);
  return `${selectorOf(parentElement).split(" > ").slice(-2).join(" > ")} > ${tag}`;
}

/** The outermost element, up to the body, from which this one may have its value. */
function sourceOf(element: Element, property: string): Element {
  const parent = element.parentElement;
  // A heading may be as large as the text around it, and only the heading is to change.
  const isHandedDown =
    parent &&
    !element.matches("body, h1, h2, h3") &&
    computed(parent, property) === computed(element, property);
  return isHandedDown && !NOT_INHERITED.test(property) ? sourceOf(parent, property) : element;
}

/** Whether setting the value on the element itself would change anything. */
function lacks(element: Element, property: string, value: string): boolean {
  const { style } = element as HTMLElement;
  const [before, own, priority] = [
    computed(element, property),
    style.getPropertyValue(property),
    style.getPropertyPriority(property),
  ];
  style.setProperty(property, value, "important");
  const after = computed(element, property);
  style.setProperty(property, own, priority);
  return before !== after;
}

export function openTrialSheet(): TrialSheet {
  // Unlike a <style> element, it is not subject to the page's security policy. It comes after all the page's own.
  const sheet = new CSSStyleSheet();
  // A transition would report the old value for a while.
  sheet.insertRule("* { transition: none !important }");
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  const css: string[] = [];

  function add(element: Element, property: string, value: string): boolean {
    for (const priority of ["", " !important"]) {
      const rule = `${selectorOf(element)} { ${property}: ${value}${priority}; }`;
      const at = sheet.insertRule(rule, sheet.cssRules.length);
      if (!lacks(element, property, value)) return css.push(rule) > 0;
      sheet.deleteRule(at);
    }
    return false;
  }

  return {
    css,
    set(elements, property, value) {
      const most = css.length + MAX_RULES;
      for (const element of elements) {
        while (css.length < most && lacks(element, property, value)) {
          const source = sourceOf(element, property);
          if (!add(lacks(source, property, value) ? source : element, property, value)) break;
        }
      }
    },
  };
}
