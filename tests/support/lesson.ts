// An author's work: a lesson that is hard to look at, its style sheet, and a text with hard words.
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { zipSync } from "fflate";
import { scratchFolder } from "./app";
import { article, PROSE } from "./site";

type Files = Record<string, string | Uint8Array>;

export const BAD_STYLES = "body { font: 10px/1.5 Arial; color: #aaa; margin: 30px }";

export const lesson = (title = "Photosynthesis", sheet = "css/site.css") =>
  article(`<h2>How it works</h2>${PROSE}`.repeat(6), title, `<link rel="stylesheet" href="${sheet}">`);

export const LESSON_FILES = {
  "index.html": lesson(),
  "more/leaves.html": lesson("Leaves", "../css/site.css"),
  "css/site.css": BAD_STYLES,
};

export const LONG_SENTENCE =
  "When the rain came at the end of the summer the people in the town were happy because the river was full again and the fields were green.";
export const HARD_TEXT = `Farmers utilize the river. It was an arduous job.\n${LONG_SENTENCE}`;

export const zipOf = (files: Files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([path, body]) => [path, Buffer.from(body)]))),
  );

export function folderOf(files: Files, folder = scratchFolder()) {
  for (const [path, body] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), body);
  }
  return folder;
}
