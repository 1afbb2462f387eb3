// People's marked definitions and answers, as searches over pages. Even items were used in development.
import { contentOf } from "@/lib/analysis/content";
import { readDataset } from "@/models/training/datasets";

const lines = (file: string) =>
  readDataset(`answers/${file}.jsonl.gz`)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const pageOf = (title: string, paragraphs: string[]) =>
  contentOf({ title, text: paragraphs.join("\n"), prose: paragraphs.join("\n") } as never);

export const LEVELS = ["advanced", "intermediate", "elementary"];
const WINDOWS_A_PAGE = 20;

/** Textbook windows joined into pages, each with a few of the terms that it defines. `marked` are whole sentences. */
export function definitionCases(half: number) {
  const windows = lines("definitions");
  const cases = [];
  for (let at = half * WINDOWS_A_PAGE; at < windows.length; at += 2 * WINDOWS_A_PAGE) {
    const own = windows.slice(at, at + WINDOWS_A_PAGE);
    const seen = new Set();
    const paragraphs = own.map(({ sentences }) =>
      sentences
        .map(({ text }) => text)
        .filter((text) => !seen.has(text) && seen.add(text))
        .join(" "),
    );
    const page = pageOf("", paragraphs.filter(Boolean));
    const marked = new Map<string, string[]>();
    for (const { text, defines } of own.flatMap(({ sentences }) => sentences)) {
      for (const term of defines.map((term) => term.replace(/^(an?|the) /i, "").toLowerCase()))
        marked.set(term, [...(marked.get(term) ?? []), text]);
    }
    const spread = [...marked].filter((_, place) => place % 5 === 2);
    cases.push(...spread.map(([query, sentences]) => ({ query, page, marked: sentences })));
  }
  return cases;
}

/** Each question with its article at every level, and nine other articles. `marked` holds spans by level. */
export function questionCases(half: number) {
  const articles = lines("onestop-qa").map(({ title, paragraphs }) => ({
    title,
    questions: paragraphs.flatMap(({ questions }) => questions),
    pages: LEVELS.map((level) =>
      pageOf(
        title,
        paragraphs.map(({ text }) => text[level]),
      ),
    ),
  }));
  return articles.flatMap(({ title, questions, pages }, at) => {
    const others = Array.from(
      { length: 9 },
      (_, step) => articles[(at + 1 + step) % articles.length].pages[step % 3],
    );
    if (at % 2 !== half) return [];
    return questions.map(({ question, spans }) => ({
      query: `${title} ${question}`,
      pages,
      others,
      marked: LEVELS.map((level) => spans[level] as string[]),
    }));
  });
}

const wordsIn = (text: string) => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

/** The passage holds a marked span, or lies inside one, or shares a run of words with it that is half its length. */
export function holdsMarked(passage: string | undefined, marked: string[]) {
  const own = ` ${wordsIn(passage ?? "").join(" ")} `;
  return marked.map(wordsIn).some((words) => {
    const length = Math.ceil(Math.min(words.length, wordsIn(passage ?? "").length || Infinity) / 2);
    return words.some(
      (_, at) => at + length <= words.length && own.includes(` ${words.slice(at, at + length).join(" ")} `),
    );
  });
}
