import { type DefaultTreeAdapterMap, defaultTreeAdapter, Parser, Tokenizer } from "parse5";
import { checkElements, LIMITS, TooComplex } from "./limits";
import { type Element, element, type Node } from "./tree";

/** parse5 compares each attribute with all those before it, so their number must be bounded while it reads. */
class BoundedTokenizer extends Tokenizer {
  protected override _leaveAttrName(): void {
    const token = this.currentToken;
    if (token && "attrs" in token && token.attrs.length > LIMITS.attributesPerElement) {
      throw new TooComplex("An element has too many attributes.");
    }
    super._leaveAttrName();
  }
}

/** The tree that a browser would build, with implied tags added and misnesting mended. Throws `TooComplex`. */
export function parseHtml(html: string): Element {
  let elements = 0;
  let depth = 0;
  const parser = new Parser<DefaultTreeAdapterMap>({
    // <noscript> then holds elements, among them the real pictures of lazy ones.
    scriptingEnabled: false,
    treeAdapter: {
      ...defaultTreeAdapter,
      createElement(...parts) {
        checkElements(++elements);
        return defaultTreeAdapter.createElement(...parts);
      },
      onItemPush() {
        checkDepth(++depth);
      },
      onItemPop() {
        depth--;
      },
    },
  });
  parser.tokenizer = new BoundedTokenizer(parser.options, parser);
  parser.tokenizer.write(html, true);
  return element("#document", plainChildren(parser.document, 0));
}

function checkDepth(depth: number): void {
  if (depth > LIMITS.depth) throw new TooComplex("The page is nested too deeply.");
}

function plainChildren(parent: DefaultTreeAdapterMap["parentNode"], depth: number): Node[] {
  // Misnested tags can make the tree deeper than the parser's stack ever was.
  checkDepth(depth);
  const children: Node[] = [];
  for (const node of parent.childNodes) {
    if ("value" in node) children.push(node.value);
    if (!("tagName" in node)) continue;
    const attributes: Record<string, string> = {};
    for (const { name, value } of node.attrs) attributes[name] = value;
    children.push(element(node.tagName, plainChildren(node, depth + 1), attributes));
  }
  return children;
}
