// Matches pages' passages to a query as the pages arrive, once for all learners.
// It is kept in memory alone, because a query is never written down.
import { LRUCache } from "lru-cache";
import { modelsReady } from "@/lib/inference/model-files";
import type { Match } from "@/lib/passages/match";
import { type Question, questionOf } from "@/lib/passages/question";
import type { Analyser } from "./analyser";
import type { Analysis, PageContent } from "./analysis";
import type { Progress } from "./engine";
import type { PageTasks } from "./processes/page-process";
import { IDLE_MS } from "./processes/pool";
import { AHEAD_OF_LATER_STEPS } from "./steps/tools";

const REMEMBERED_PAGES = 10_000;
/** The model's files are not looked for again at every request. */
const TRUST_FILES_MS = 10_000;
/** At least one for each page process. */
const WARM_UP_TURNS = 4;
const WARM_UP = {
  title: "",
  prose: "A leaf is a part of a plant.",
  sentences: [{ start: 0, end: 28, follows: false, words: 8, lemmas: "" }],
};

/** `matches` is undefined until the page has been matched, and empty when it cannot be. */
export type MatchProgress = Progress & { matches: Match[] | undefined };

export type Matcher = {
  /** Has the page processes load the model. */
  warm(): void;
  /** Adds what has been matched before. Starts nothing. */
  peek(question: Question, progress: Progress[]): Promise<MatchProgress[]>;
  /** Matches each page as soon as it has text, and yields after each update and each match. */
  follow(question: Question, updates: AsyncIterator<Progress[]>): AsyncGenerator<MatchProgress[]>;
};

export function createMatcher({ pool }: Analyser, modelsFolder: string): Matcher {
  const remembered = new LRUCache<string, Match[]>({ max: REMEMBERED_PAGES });
  const running = new Map<string, Promise<Match[]>>();
  let warmedAt = 0;
  let readyUntil = 0;

  async function folderIfReady(): Promise<string | null> {
    if (Date.now() < readyUntil) return modelsFolder;
    if (!(await modelsReady(modelsFolder, "answers"))) return null;
    readyUntil = Date.now() + TRUST_FILES_MS;
    return modelsFolder;
  }
  const keyOf = ({ text }: Question, { url, extract }: Analysis, folder: string | null): string =>
    [folder, text.toLowerCase(), url, extract.bodyHash].join("\n");

  function match(
    key: string,
    priority: number,
    ...args: Parameters<PageTasks["matchPage"]>
  ): Promise<Match[]> {
    const matching =
      running.get(key) ??
      pool
        .run("matchPage", args, priority)
        .then((matches) => remembered.set(key, matches) && matches)
        // The pool has logged why. The card keeps the provider's snippet, and the next search tries again.
        .catch(() => [])
        .finally(() => running.delete(key));
    running.set(key, matching);
    return matching;
  }

  function withMatches(page: Progress, find: (analysis: Analysis) => Match[] | undefined): MatchProgress {
    const { analysis, settled } = page;
    const matches = analysis?.extract.content ? find(analysis) : analysis && [];
    return { analysis, matches, settled: settled && matches !== undefined };
  }

  return {
    warm() {
      const isWarm = Date.now() - warmedAt < IDLE_MS;
      warmedAt = Date.now();
      if (isWarm) return;
      void folderIfReady().then((folder) => {
        for (let turn = 0; folder && turn < WARM_UP_TURNS; turn++)
          pool.run("matchPage", [questionOf("leaf"), WARM_UP, folder]).catch(() => {});
      });
    },
    async peek(question, progress) {
      const folder = await folderIfReady();
      return progress.map((page) =>
        withMatches(page, (analysis) => remembered.get(keyOf(question, analysis, folder))),
      );
    },
    async *follow(question, updates) {
      const folder = await folderIfReady();
      const priority = AHEAD_OF_LATER_STEPS - Date.now();
      const found = new Map<string, Match[] | undefined>();
      const pending = new Set<Promise<unknown>>();

      let hasNews = false;

      function find(analysis: Analysis): Match[] | undefined {
        const key = keyOf(question, analysis, folder);
        if (!found.has(key) && !found.set(key, remembered.get(key)).get(key)) {
          const { page, sentences } = analysis.extract.content as PageContent;
          const matching: Promise<unknown> = match(
            key,
            priority,
            question,
            { title: page.title, prose: page.prose, sentences },
            folder,
          ).then((matches) => {
            found.set(key, matches);
            pending.delete(matching);
            hasNews = true;
          });
          pending.add(matching);
        }
        return found.get(key);
      }

      let progress: Progress[] | undefined;
      const advance = (): void => {
        const next: Promise<unknown> = updates.next().then(({ done, value }) => {
          pending.delete(next);
          if (done) return;
          progress = value;
          hasNews = true;
          // Matching starts now, even if whoever follows is slow to ask for the next update.
          for (const page of value) withMatches(page, find);
          advance();
        });
        pending.add(next);
      };

      advance();
      for (let isLast = false; !isLast; ) {
        // What changed while the last update was being sent is not waited for again.
        if (!hasNews && pending.size > 0) await Promise.race(pending);
        hasNews = false;
        const latest = progress?.map((page) => withMatches(page, find));
        isLast = pending.size === 0 || Boolean(latest?.every(({ settled }) => settled));
        if (latest) yield latest;
      }
    },
  };
}
