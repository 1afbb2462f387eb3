// Chooses what a picture says: what its page adds to the query, to its title and to the rest of the list.
import { termsOf } from "@/lib/vocabulary/search-terms";
import type { Design, KeyTerm } from "../types";
import { fitsOneLine, inOneLine } from "./lettering";

export const TERMS_LETTERED = 3;
/** What a term's weight is multiplied by. */
const FACTOR = { hasQueryWord: 0.6, isShownAlready: 0.6, isAnotherTitle: 0.35, isName: 0.6 };
/** A term far weaker than the lead is noise, and one far weaker than the page's best is no picture of the page. */
const LEAST_SHARE = { lettered: 0.12, pictured: 0.35 };
/** Words that start with this many of the same letters say the same, as "geology" and "geologist" do. */
const ROOT_LETTERS = 6;
/** Two words are a pair, as "exothermic" and "endothermic" are, if they end alike after short prefixes. */
const PAIR = { longestPrefix: 4, shortestEnding: 6 };

/** What the rest of a list says. The query and titles are lemmas. */
export type RestOfList = { query: string[]; otherTitles: string[][]; designs: Design[] };

/** `caption` has the lemmas of what the page says of its figure, when the picture is that figure. */
export type Subject = { terms: KeyTerm[]; title: string[]; look: number; caption?: string[] };

const ALONE: RestOfList = { query: [], otherTitles: [], designs: [] };

const isWithin = (part: string[], whole: string[]): boolean =>
  part.length > 0 && part.every((lemma) => whole.includes(lemma));
/** In large letters, the name of a person or a place is taken for the page's subject. */
const isName = ({ text }: KeyTerm): boolean => /^\p{Lu}\p{Ll}/u.test(text);
const rootsOf = (lemmas: string[]): string[] => lemmas.map((lemma) => lemma.slice(0, ROOT_LETTERS));
const initialsOf = (lemmas: string[]): string => lemmas.map((lemma) => lemma[0]).join("");
const keyOf = (term?: KeyTerm): string | undefined => term?.lemmas.join(" ");

function arePair(one: string, other: string): boolean {
  const ending = Math.max(PAIR.shortestEnding, Math.max(one.length, other.length) - PAIR.longestPrefix);
  return one !== other && one.slice(-ending) === other.slice(-ending);
}

/** A page often names what its subject is not: "potential energy" under "Kinetic energy". That must not lead. */
function isRival({ lemmas }: KeyTerm, title: string[]): boolean {
  const isOtherKind = title.length > 1 && lemmas.length > 1 && lemmas.at(-1) === title.at(-1);
  return isOtherKind || lemmas.some((lemma) => title.some((word) => arePair(lemma, word)));
}

/** Without the site's name, which often follows it. */
export const titleLemmas = (title: string): string[] =>
  termsOf(title.slice(0, 200).split(/\s[-–—|·]\s/)[0] as string);

/**
 * The terms that say more than the title and the query, the worthiest first.
 * Words under a figure are taken for the name of what it shows, so there they must be in its caption.
 */
function byWorth(
  { terms, title, caption }: Subject,
  { query, otherTitles, designs }: RestOfList,
): { term: KeyTerm; worth: number }[] {
  const shown = new Set(designs.flatMap(({ terms }) => terms.map(keyOf)));
  const known = rootsOf([...title, ...query, initialsOf(title)]);
  const worthOf = (term: KeyTerm): number =>
    term.weight *
    (isName(term) ? FACTOR.isName : 1) *
    (term.lemmas.some((lemma) => query.includes(lemma)) ? FACTOR.hasQueryWord : 1) *
    (shown.has(keyOf(term)) ? FACTOR.isShownAlready : 1) *
    (otherTitles.some((other) => isWithin(other, term.lemmas)) ? FACTOR.isAnotherTitle : 1);
  return terms
    .filter(({ lemmas }) => !isWithin(rootsOf(lemmas), known) && !isWithin(title, lemmas))
    .filter(({ lemmas }) => !caption || isWithin(lemmas, caption))
    .map((term) => ({ term, worth: worthOf(term) }))
    .sort((a, b) => b.worth - a.worth);
}

/** The lead is one that no other card has. The terms share no word, and together do not spell the title. */
function toLetter(subject: Subject, rest: RestOfList): KeyTerm[] {
  const { title, caption } = subject;
  const ranked = byWorth(subject, rest);
  const leads = new Set(rest.designs.map(({ terms }) => keyOf(terms[0])));
  const lead = ranked.find(
    ({ term }) => !leads.has(keyOf(term)) && (caption ? fitsOneLine(term.text) : !isRival(term, title)),
  );
  if (!lead) return [];
  const chosen = [lead.term];
  for (const { term, worth } of ranked) {
    if (chosen.length === TERMS_LETTERED || worth < LEAST_SHARE.lettered * lead.worth) break;
    const said = chosen.flatMap(({ lemmas }) => lemmas);
    const repeats = rootsOf(term.lemmas).some((root) => rootsOf(said).includes(root));
    const fits = fitsOneLine(inOneLine(caption ? [...chosen, term] : [term]));
    if (fits && !repeats && !isWithin(title, [...said, ...term.lemmas])) chosen.push(term);
  }
  return chosen;
}

/**
 * An icon is read as a picture of the title or of the largest word, so it is never of anything else.
 * It is used once in a list, and the query's own only where there is no other.
 */
function toPicture(
  { terms, title }: Subject,
  lead: KeyTerm | undefined,
  { query, designs }: RestOfList,
): KeyTerm | undefined {
  const named = terms.filter(({ lemmas }) => isWithin(lemmas, title));
  const isQuery = ({ lemmas }: KeyTerm): boolean => isWithin(lemmas, query);
  const least = LEAST_SHARE.pictured * (terms[0]?.weight ?? 0);
  return [...named.filter((term) => !isQuery(term)), lead, ...named.filter(isQuery)].find(
    (term) =>
      term?.icon && term.weight >= least && !designs.some(({ pictured }) => pictured?.icon === term.icon),
  );
}

export function designOf(subject: Subject, rest = ALONE): Design {
  const terms = toLetter(subject, rest);
  return {
    terms,
    pictured: subject.caption ? undefined : toPicture(subject, terms[0], rest),
    look: subject.look,
  };
}
