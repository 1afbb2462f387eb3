// The answers to `legible setup`, kept in the data folder.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { commandLine } from "@/lib/command-line";
import { Refusal } from "@/lib/refusal";
import { readSettings, type Settings } from "@/lib/settings";
import { writeWhole } from "@/lib/store/write-whole";

export const SAVED_FILE = "settings.json";

const saved = z
  .strictObject({
    LEGIBLE_CONTACT: z.string(),
    LEGIBLE_SEARXNG_URL: z.string(),
    LEGIBLE_BRAVE_KEY: z.string(),
  })
  .partial();
export type SavedSettings = z.infer<typeof saved>;

/** The other settings may be incomplete without the saved ones, so only this one is read. */
export const savedFolder = (): string =>
  readSettings({ LEGIBLE_DATA_DIR: process.env.LEGIBLE_DATA_DIR }).dataFolder;

/** Null until the questions have been answered or skipped once. */
export async function readSaved(folder: string): Promise<SavedSettings | null> {
  const path = join(folder, SAVED_FILE);
  const text = await readFile(path, "utf8").catch((error: NodeJS.ErrnoException) =>
    ["ENOENT", "ENOTDIR"].includes(error.code ?? "") ? null : Promise.reject(error),
  );
  if (text === null) return null;
  try {
    return saved.parse(JSON.parse(text.trim()));
  } catch {
    // The parser's own message may quote the key.
    throw new Refusal("bad-setting", `${path} is damaged. Delete it, and run: ${commandLine("setup")}`);
  }
}

/** Only the file's owner can read it, as it may hold a key. */
export async function writeSaved(folder: string, answers: SavedSettings): Promise<string> {
  const path = join(folder, SAVED_FILE);
  await mkdir(folder, { recursive: true, mode: 0o700 });
  await writeWhole(path, (partial) => writeFile(partial, `${JSON.stringify(answers, null, 2)}\n`));
  return path;
}

export const isInEnvironment = (name: string): boolean => Boolean(process.env[name]?.trim());

/** The environment's own values win. */
export const withSaved = (answers: SavedSettings): Record<string, string | undefined> => ({
  ...process.env,
  ...Object.fromEntries(Object.entries(answers).filter(([name]) => !isInEnvironment(name))),
});

export async function loadSaved(): Promise<void> {
  Object.assign(process.env, withSaved((await readSaved(savedFolder())) ?? {}));
}

export const lacksContact = ({ LEGIBLE_CONTACT, providers }: Settings): boolean =>
  !LEGIBLE_CONTACT && providers.some((name) => name.endsWith("wikipedia"));
