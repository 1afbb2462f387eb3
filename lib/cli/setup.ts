// Asks for the few settings that most installations need, tries each answer, and saves them.
import { z } from "zod";
import { commandLine } from "@/lib/command-line";
import { isWritable, readOnly } from "@/lib/features/operations/installation";
import {
  isInEnvironment,
  lacksContact,
  readSaved,
  type SavedSettings,
  savedFolder,
  withSaved,
  writeSaved,
} from "@/lib/features/operations/saved-settings";
import { tryProvider } from "@/lib/features/operations/trial";
import { log } from "@/lib/log";
import { type ProviderName, readSettings, type Settings } from "@/lib/settings";
import { providerNames } from "@/messages/en/problems";
import { type Dialogue, hasTerminal, LONG_PATIENCE_MS, openDialogue } from "./dialogue";
import { print } from "./output";

/** A service or a script may have a terminal with nobody at it. */
const PATIENCE_SECONDS = 20;

type Question = {
  setting: keyof SavedSettings;
  prompt: string;
  /** What a good answer is, and the way to tell one. */
  form: string;
  schema: z.ZodType<string>;
  provider: ProviderName;
  isSecret?: boolean;
};

const oneWord = z.string().regex(/^[!-~]+$/);
const webAddress = oneWord.regex(/^https?:\/\//).pipe(z.url());

const CONTACT: Question = {
  setting: "LEGIBLE_CONTACT",
  prompt: "Your email or web address",
  form: "Write it as you@school.example or https://school.example, in plain ASCII.",
  schema: z.union([z.email(), webAddress]),
  provider: "wikipedia",
};
const SEARXNG: Question = {
  setting: "LEGIBLE_SEARXNG_URL",
  prompt: "SearXNG's address",
  form: "Write it as http://localhost:8080 or https://search.school.example.",
  schema: webAddress,
  provider: "searxng",
};
const BRAVE: Question = {
  setting: "LEGIBLE_BRAVE_KEY",
  prompt: "Brave's key, which is not shown",
  form: "A key is one word of plain ASCII.",
  schema: oneWord,
  provider: "brave",
  isSecret: true,
};
const WEB_CHOICES: Record<string, Question> = { 1: SEARXNG, searxng: SEARXNG, 2: BRAVE, brave: BRAVE };

/** The list of providers may name one that has no setting yet. */
const settingsWith = (answers: SavedSettings): Settings =>
  readSettings({ ...withSaved(answers), LEGIBLE_PROVIDERS: "" });

/** Tries an answer, and returns whether to keep it. */
async function passes({ ask }: Dialogue, question: Question, answers: SavedSettings): Promise<boolean> {
  const name = providerNames[question.provider];
  print(`Trying ${name}…`);
  const { problem, outcome } = await tryProvider(settingsWith(answers), question.provider);
  print(problem ? `${name} ${outcome}` : `It works: ${outcome}.`);
  if (!problem) return true;
  // No other contact would do better, and without one Wikipedia allows less.
  if (problem === "offline" || question === CONTACT) {
    print(`Your answer is kept. To try it again, run: ${commandLine("doctor")}`);
    return true;
  }
  return /^y/i.test((await ask("Keep it all the same? (y/N) ")) ?? "");
}

/** The answers after this question, or null at the end of the input. */
async function answer(
  dialogue: Dialogue,
  question: Question,
  before: SavedSettings,
): Promise<SavedSettings | null> {
  const { setting, prompt, form, schema, isSecret } = question;
  if (isInEnvironment(setting)) {
    print(`${setting} is set in the environment or in .env, which wins. Change it there.`);
    return before;
  }
  const { [setting]: present, ...others } = before;
  const hint = present ? `Enter keeps ${isSecret ? "the saved one" : present}, - removes it` : "Enter skips";
  for (;;) {
    const given = await dialogue.ask(`${prompt} (${hint}): `, { isSecret });
    if (given === null) return null;
    if (given === "") return before;
    if (given === "-") return others;
    const after = { ...before, [setting]: given };
    if (!schema.safeParse(given).success) print(form);
    else if (await passes(dialogue, question, after)) return after;
  }
}

async function chooseWeb(dialogue: Dialogue, before: SavedSettings): Promise<SavedSettings> {
  const mark = ({ setting }: Question): string => (before[setting] ? " (saved)" : "");
  print(
    "",
    "Legible can also search the whole web, through one of these:",
    `  1  SearXNG${mark(SEARXNG)}: free. You run it, with json in its search.formats.`,
    `  2  Brave Search${mark(BRAVE)}: needs a key and a card: https://brave.com/search/api`,
  );
  for (;;) {
    const choice = await dialogue.ask("Choose 1 or 2 (Enter skips): ");
    if (!choice) return before;
    const question = WEB_CHOICES[choice.toLowerCase()];
    if (!question?.setting) continue;
    const after = (await answer(dialogue, question, before)) ?? before;
    const listed = process.env.LEGIBLE_PROVIDERS?.trim();
    if (after[question.setting] && listed && !listed.includes(question.provider))
      print(`It is used only once you add ${question.provider} to LEGIBLE_PROVIDERS.`);
    return after;
  }
}

/** Returns whether anybody answered, if only to skip. */
async function interview(folder: string, before: SavedSettings, patienceMs: number): Promise<boolean> {
  print(
    "Legible searches Wikipedia, which asks every program for its operator's contact",
    "address. Without one it allows few searches a minute, or none. The address goes",
    "with each request that Legible makes, so the sites that it reads can see it.",
  );
  const dialogue = openDialogue(patienceMs);
  try {
    const withContact = await answer(dialogue, CONTACT, before);
    if (!withContact) return false;
    const path = await writeSaved(folder, await chooseWeb(dialogue, withContact));
    print("", `Saved in ${path}. To change it, run: ${commandLine("setup")}`);
    return true;
  } finally {
    dialogue.close();
  }
}

export async function runSetup(): Promise<void> {
  const folder = savedFolder();
  if (!isWritable(folder)) throw readOnly(folder);
  const before = (await readSaved(folder)) ?? {};
  // A bad setting is named before any question is asked.
  settingsWith(before);
  const isAnswered = await interview(
    folder,
    before,
    hasTerminal() ? LONG_PATIENCE_MS : PATIENCE_SECONDS * 1000,
  );
  print(
    isAnswered
      ? "If Legible is running, start it again."
      : "Nothing was saved. Run this in a terminal, or set LEGIBLE_CONTACT in the environment.",
  );
}

/** Before serving with no contact: the questions, once and in a terminal. Otherwise one line. */
export async function offerSetup(settings: Settings): Promise<void> {
  if (!lacksContact(settings)) return;
  const folder = settings.dataFolder;
  if (!(await readSaved(folder)) && isWritable(folder) && hasTerminal()) {
    print(`Two questions first. If you type nothing, Legible starts in ${PATIENCE_SECONDS} seconds.`, "");
    if (await interview(folder, {}, PATIENCE_SECONDS * 1000)) return;
  }
  log.warn(`Wikipedia allows few searches, or none, without LEGIBLE_CONTACT. Run: ${commandLine("setup")}`);
}
