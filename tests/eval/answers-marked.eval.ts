// The answer against people's marks, on the half of each set that was not used in development.
import { loadCrossEncoder } from "@/lib/inference/cross-encoder";
import { choosePassages } from "@/lib/passages/choose";
import { matchPage } from "@/lib/passages/match";
import { questionOf } from "@/lib/passages/question";
import { rank } from "@/lib/ranking/rank";
import { relevanceOf } from "@/lib/ranking/relevance";
import { aboutness } from "@/lib/ranking/topic";
import { typicalModel } from "@/lib/vocabulary/model";
import { readabilityOf } from "@/lib/vocabulary/readability";
import { termsOf } from "@/lib/vocabulary/search-terms";
import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { definitionCases, holdsMarked, questionCases } from "./answers-data";
import type { Figure } from "./figures";

const HELD_OUT = 1;
const crossEncoder = await loadCrossEncoder(await hubModelsFolder());
const share = (flags: boolean[]) => flags.filter(Boolean).length / flags.length;

async function match(query, pages) {
  const matched = [];
  for (const content of pages)
    matched.push({
      ...content,
      matches: await matchPage(
        questionOf(query),
        { ...content.page, sentences: content.sentences },
        crossEncoder,
      ),
    });
  return matched;
}

function choose(query, matched, size = 4000) {
  const [question, model] = [questionOf(query), typicalModel(size)];
  const terms = termsOf(question.subject);
  const queryTerms = new Set(terms);
  const pages = matched.map(({ page, topic, profile, matches }, at) => ({
    ...aboutness(terms, [page.title], topic),
    ...readabilityOf(profile, model, queryTerms),
    ...{ matches, passageScore: matches[0]?.score ?? null, providerRank: at + 1 },
    ...{ explanatory: 1, visibility: null, unreadable: false, siteBias: 0 },
  }));
  const { passages, answering } = choosePassages(pages, question, { model, queryTerms });
  const signals = relevanceOf(pages, question.isTerm).map((relevance, at) => ({
    ...pages[at],
    ...relevance,
  }));
  const [first] = rank(signals, "best", { words: 1, looks: 1 });
  return { passages, from: answering[0], text: passages[answering[0]]?.text, first: first.providerRank - 1 };
}

/** The first sentence with the most of the query's words, and the one after it. */
function bySharedWords(query, { page, sentences }) {
  const texts = sentences.map(({ start, end }) => page.prose.slice(start, end));
  const wanted = termsOf(query);
  const counts = texts.map((text) => termsOf(text).filter((term) => wanted.includes(term)).length);
  const at = counts.indexOf(Math.max(...counts));
  return texts.slice(at, sentences[at + 1]?.follows ? at + 2 : at + 1).join(" ");
}

async function definitions(): Promise<Figure[]> {
  const rows = [];
  for (const { query, page, marked } of definitionCases(HELD_OUT)) {
    const { text, passages } = choose(query, await match(query, [page]));
    rows.push({
      shown: text !== undefined,
      answer: holdsMarked(text, marked),
      card: holdsMarked(passages[0]?.text, marked),
      words: holdsMarked(bySharedWords(query, page), marked),
    });
  }
  const of = (name, among = rows) => share(among.map((row) => row[name]));
  return [
    {
      name: "Textbook terms whose page's passage is the marked definition",
      value: of("card"),
      atLeast: 0.8,
      note: `of ${rows.length}`,
    },
    { name: "  by shared words alone", value: of("words"), better: "neither" },
    { name: "  and it is shown as the answer", value: of("answer"), atLeast: 0.8 },
    {
      name: "  of the answers shown, those that are marked",
      value: of(
        "answer",
        rows.filter(({ shown }) => shown),
      ),
    },
  ];
}

async function questions(): Promise<Figure[]> {
  const rows = [];
  for (const { query, pages, others, marked } of questionCases(HELD_OUT)) {
    const [levels, rest] = [await match(query, pages), await match(query, others)];
    // The page that answers is the provider's last.
    const among = choose(query, [...rest, levels[0]]);
    rows.push({
      first: among.first === rest.length,
      right: among.from === rest.length && holdsMarked(among.text, marked[0]),
      words: holdsMarked(bySharedWords(query, pages[0]), marked[0]),
      none: choose(query, rest).text === undefined,
      elementary: choose(query, levels, 2000).from === 2,
    });
  }
  const of = (name) => share(rows.map((row) => row[name]));
  return [
    {
      name: "Questions whose page is first of ten",
      value: of("first"),
      atLeast: 0.98,
      note: `of ${rows.length}`,
    },
    { name: "Questions whose answer has the marked words", value: of("right"), atLeast: 0.75 },
    { name: "  over the share by shared words alone", value: of("right") / of("words"), atLeast: 1.5 },
    { name: "Questions with no answer once their page is left out", value: of("none"), atLeast: 0.9 },
    {
      name: "Questions answered from the elementary version at 2,000 words",
      value: of("elementary"),
      atLeast: 0.8,
    },
  ];
}

export default async (): Promise<Figure[]> => [...(await definitions()), ...(await questions())];
