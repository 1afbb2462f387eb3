import { readFile, stat } from "node:fs/promises";
import { Refusal } from "@/lib/refusal";

/** Text from pages may hold a terminal's control codes, which must not act. */
export function print(...lines: (string | false | null | undefined)[]): void {
  for (const line of lines) if (typeof line === "string") console.log(line.replace(/\p{Cc}/gu, " "));
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}

/** One line of standard error that is written over, on a terminal. Elsewhere, a line for each change. */
export function progressLine(): { show(text: string): void; end(): void } {
  const { stderr } = process;
  let last = "";
  return {
    show(text) {
      if (text !== last) stderr.write(stderr.isTTY ? `\r\x1b[K${text}` : `${text}\n`);
      last = text;
    },
    end: () => void (stderr.isTTY && last && stderr.write("\r\x1b[K")),
  };
}

export async function readGivenFile(path: string, maxMegabytes: number): Promise<Buffer> {
  const found = await stat(path).catch(() => null);
  if (!found || found.isDirectory()) throw new Refusal("no-file", `There is no file at ${path}.`);
  if (found.size > maxMegabytes * 2 ** 20)
    throw new Refusal("too-large", (t) => t.errors.tooLarge(maxMegabytes));
  return readFile(path);
}
