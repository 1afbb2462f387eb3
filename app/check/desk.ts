// What an author is working on. It lives in the tab, which belongs to one learner, and never on the server.
import { type CheckSummary, DEFAULT_VOCABULARY, isSameWork } from "@/lib/features/check/client";
import { MAX_SITE_FILES, MAX_UPLOAD_MB } from "@/lib/limits";
import type { Locale } from "@/messages";
import { CHECK_CATALOGUES } from "@/messages/check";
import { LIVE_CATALOGUES } from "@/messages/live";
import { call } from "../_components/call";
import type { Failure, Outcome } from "../_components/outcome";
import { createStore } from "../_components/store";
import { draftInTab, keepDraft } from "../_components/tab";
import { checkPage, type ShownReport } from "./actions";
import { type Chosen, type ChosenProblem, readChosen } from "./chosen-files";

export type Source = "url" | "file" | "text";

/** A `refresh` follows a small step, such as a swapped word, and goes on comparing with the same earlier check. */
export type Asked = { source: Source; page?: string; refresh?: boolean };

/** This much outlasts a reload. `history` has the last check of each piece of work, the latest first. */
type Draft = { url: string; text: string; vocabulary: number; history: CheckSummary[] };

type Desk = Draft & {
  chosen: Chosen | null;
  /** The chosen files as they were last read. */
  file: File | null;
  asked: Asked | null;
  isPending: boolean;
  failure: Failure | null;
  shown: { report: ShownReport; asked: Asked; earlier: CheckSummary | null } | null;
};

const WORKS_REMEMBERED = 10;
const EMPTY: Desk = {
  url: "",
  text: "",
  vocabulary: DEFAULT_VOCABULARY,
  history: [],
  chosen: null,
  file: null,
  asked: null,
  isPending: false,
  failure: null,
  shown: null,
};

export const desk = createStore(EMPTY);

export function changeDesk(change: Partial<Desk>): void {
  desk.set(change);
  const { url, text, vocabulary, history } = desk.get();
  keepDraft({ url, text, vocabulary, history } satisfies Draft);
}

export const restoreDesk = (): void => desk.set(draftInTab<Draft>() ?? {});
export const clearDesk = (): void => changeDesk(EMPTY);

function failureOf(problem: ChosenProblem | "unreachable"): Failure {
  const locale = document.documentElement.dataset.locale as Locale;
  const [t, live] = [CHECK_CATALOGUES[locale], LIVE_CATALOGUES[locale]];
  const words = {
    changed: t.filesChanged,
    "file-too-large": live.tooLarge(MAX_UPLOAD_MB),
    "folder-too-large": t.folderTooLarge(MAX_UPLOAD_MB, MAX_SITE_FILES),
    unreachable: live.connectionLost,
  };
  return { ok: false, code: problem, error: words[problem], retryable: problem === "unreachable" };
}

async function send({ source, page = "", refresh }: Asked): Promise<Outcome<ShownReport>> {
  const { url, text, vocabulary, chosen, file: kept } = desk.get();
  const form = new FormData();
  for (const [name, value] of Object.entries({ source, vocabulary, page })) form.set(name, `${value}`);
  if (source !== "file") form.set(source, source === "url" ? url : text);
  else if (chosen) {
    // The code that zips a folder is fetched when it is first needed.
    const file = (refresh && kept) || (await readChosen(chosen).catch(() => "unreachable" as const));
    if (typeof file === "string") return failureOf(file);
    if (desk.get().chosen === chosen) desk.set({ file });
    form.set("file", file);
  }
  const outcome = await call(checkPage, null, form);
  // The page that was chosen last time may not be among these files.
  return !outcome.ok && outcome.code === "no-such-page" && page ? send({ source, refresh: true }) : outcome;
}

function show(report: ShownReport, asked: Asked): void {
  const { history, shown } = desk.get();
  const { summary } = report;
  const last = history.find((other) => isSameWork(other, summary)) ?? null;
  const goesOn = asked.refresh && shown && isSameWork(shown.report.summary, summary);
  const isComparable = (other: CheckSummary | null): boolean =>
    other?.words?.audience === summary.words?.audience;
  const earlier = goesOn ? ([shown.earlier, last].find(isComparable) ?? null) : last;
  const isScored = summary.look !== null || summary.words !== null;
  changeDesk({
    shown: { report, asked, earlier },
    history: isScored
      ? [summary, ...history.filter((other) => other !== last)].slice(0, WORKS_REMEMBERED)
      : history,
  });
}

/** One check runs at a time. Of those that are asked for meanwhile, the last is made next. */
export async function check(wanted: Asked): Promise<void> {
  const { isPending } = desk.get();
  desk.set({ asked: wanted, isPending: true, failure: null });
  if (isPending) return;
  for (let asked: Asked | null = wanted; asked; ) {
    const outcome = await send(asked);
    const latest: Asked | null = desk.get().asked;
    if (latest === asked) {
      if (outcome.ok) show(outcome.value, asked);
      desk.set({ isPending: false, failure: outcome.ok ? null : outcome });
    }
    asked = latest === asked ? null : latest;
  }
}
