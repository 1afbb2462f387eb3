import { wordSet } from "@/lib/text/word-set";
import type { MainText, Surroundings } from "./extract";
import { measureSizes } from "./sizes";
import { type Element, nameWords, walk } from "./tree";

/** Sparse inputs of the page-type model. A name starts with its group, as in "word:cart". */
export type Features = Map<string, number>;

const TEXT_LENGTH = 8000;
const OPENING_LENGTH = 300;
const CLASS_LENGTH = 20_000;
const STEP_SIZE = 0.15;
const SPARSE_GROUP = 8;
/** These tell how a page was written, not what it is. */
const STYLE_TAGS = wordSet("div span p br font center section b i");
const TOKEN = /[a-z]{1,20}|\d+|[$£€?!%©]/g;

function tokensOf(text: string): string[] {
  return (text.toLowerCase().match(TOKEN) ?? []).map((token) =>
    /^\d/.test(token) ? "0".repeat(Math.min(token.length, 5)) : token,
  );
}

/**
 * Adds a group as damped counts, scaled so that a long page weighs no more than `length`.
 * A group of only a few tokens is weak evidence, and stays shorter.
 */
function addGroup(features: Features, group: string, tokens: Iterable<string>, length: number): void {
  const counts = new Map<string, number>();
  for (const token of tokens) counts.set(token, (counts.get(token) ?? 0) + 1);
  const norm = Math.sqrt(
    [...counts.values()].reduce((sum, count) => sum + (1 + Math.log(count)) ** 2, length ** 2 * SPARSE_GROUP),
  );
  for (const [token, count] of counts)
    features.set(`${group}:${token}`, (length * (1 + Math.log(count))) / norm);
}

/** Adds a quantity as steps, each rising from 0 to 1 up to one of the edges, so that its effect may bend. */
function addSteps(features: Features, name: string, value: number, edges: number[]): void {
  edges.forEach((edge, index) => {
    const start = edges[index - 1] ?? 0;
    if (value > start)
      features.set(`shape:${name}<${edge}`, STEP_SIZE * Math.min(1, (value - start) / (edge - start)));
  });
}

export function pageFeatures({ title, content, lines, surroundings }: MainText): Features {
  const features: Features = new Map();
  addGroup(features, "word", tokensOf(lines.text.slice(0, TEXT_LENGTH)), 1.7);
  addGroup(features, "opening", tokensOf(lines.prose.slice(0, OPENING_LENGTH)), 0.5);
  addGroup(features, "title", tokensOf(title), 0.5);
  addGroup(features, "heading", tokensOf(lines.headings.join(" ").slice(0, TEXT_LENGTH)), 0.5);
  addShape(features, content, lines.text, lines.prose);
  if (surroundings) addSurroundings(features, surroundings, lines.text.length);
  return features;
}

function addShape(features: Features, content: Element, text: string, prose: string): void {
  const size = measureSizes(content)(content);
  const lines = text.split("\n");
  const inSentences = lines.filter((line) => line.length > 60 && /[.:?!]["”)]?$/.test(line)).join("").length;
  const perThousand = (pattern: RegExp): number =>
    (1000 * (text.match(pattern)?.length ?? 0)) / (text.length + 200);
  const tags: string[] = [];
  walk(content, ({ tag }) => tags.push(tag));
  const shares = [0.1, 0.3, 0.5, 0.7, 0.85, 1];
  const rates = [0.3, 1, 2, 4, 8];

  addGroup(
    features,
    "tag",
    tags.filter((tag) => !STYLE_TAGS.has(tag)),
    0.5,
  );
  addSteps(features, "length", text.length, [300, 1000, 2500, 5000, 10_000, 20_000]);
  addSteps(features, "line", text.length / lines.length, [20, 40, 70, 120, 200]);
  addSteps(features, "sentences", inSentences / (text.length + 1), shares);
  addSteps(features, "linked", size.linked / (size.text + 1), [0.03, 0.1, 0.25, 0.5, 1]);
  addSteps(features, "entries", size.listed / (size.text + 1), [0.1, 0.2, 0.3, 0.45, 0.6, 0.8]);
  addSteps(features, "notation", 1 - prose.length / (text.length + 1), [0.03, 0.1, 0.3]);
  addSteps(features, "repeats", 1 - new Set(lines).size / lines.length, [0.03, 0.1, 0.25, 0.5]);
  addSteps(
    features,
    "pictures",
    (1000 * tags.filter((tag) => tag === "img").length) / (text.length + 200),
    rates,
  );
  addSteps(
    features,
    "headings",
    (1000 * tags.filter((tag) => /^h\d$/.test(tag)).length) / (text.length + 200),
    rates,
  );
  addSteps(features, "we", perThousand(/\b(?:we|our|us)\b/gi), rates);
  addSteps(features, "I", perThousand(/\b(?:I|my|me)\b/g), rates);
  addSteps(features, "you", perThousand(/\byour?\b/gi), rates);
  addSteps(features, "prices", perThousand(/[$£€] ?\d/g), rates);
  addSteps(features, "linking", perThousand(/\b(?:the|of|is|are|was|which|that)\b/g), [5, 10, 15, 20, 30]);
}

function addSurroundings(
  features: Features,
  { url, head, shown, classes, size }: Surroundings,
  length: number,
): void {
  const address = URL.parse(url);
  const folders = address?.pathname.split("/").filter(Boolean) ?? [];
  // Of the host only the first label counts ("docs", "forum", "shop"): the site's own name would not generalise.
  const labels = address?.hostname.replace(/^www\./, "").split(".") ?? [];
  const places = [labels.length > 2 ? labels[0] : "", ...folders.slice(0, -1)].join(" ");
  const declared = [
    ...head.schemaTypes,
    ...tokensOf(head.meta.get("og:type") ?? "").map((type) => `og-${type}`),
    ...[...head.meta.keys()].filter((name) => /^(?:article|product|author|citation)/.test(name)),
  ];

  addGroup(features, "place", tokensOf(places), 1.2);
  addGroup(features, "slug", tokensOf(folders.at(-1) ?? "home"), 0.3);
  addGroup(features, "declared", declared, 1.2);
  addGroup(
    features,
    "class",
    new Set(nameWords([...classes].join(" ").slice(0, CLASS_LENGTH)).match(/\b[a-z]{3,20}\b/g)),
    2,
  );
  addGroup(features, "shown", new Set(tokensOf(shown.slice(0, TEXT_LENGTH / 2))), 1);
  addSteps(features, "listed", size.listed / (size.text + 1), [0.1, 0.2, 0.3, 0.45, 0.6, 0.8]);
  addSteps(features, "content", length / (shown.length + 1), [0.2, 0.4, 0.6, 0.8]);
}
