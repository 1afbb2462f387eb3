// Questions on standard input, which never wait for ever.
import { spawnSync } from "node:child_process";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";

/** Once somebody is known to be there, who may have gone to find a key. */
export const LONG_PATIENCE_MS = 30 * 60_000;

export type Dialogue = {
  /** Null at the end of the input, or when patience has run out. A secret is not shown as it is typed. */
  ask(prompt: string, options?: { isSecret?: boolean }): Promise<string | null>;
  close(): void;
};

/** A background job that touched its terminal would be stopped by the system. */
function isBackgroundJob(): boolean {
  if (process.platform === "win32") return false;
  const { stdout } = spawnSync("ps", ["-o", "pgid=", "-o", "tpgid=", "-p", `${process.pid}`], {
    encoding: "utf8",
  });
  const [own, inFront = 0] = (stdout ?? "").trim().split(/\s+/).map(Number);
  return inFront > 0 && inFront !== own;
}

export const hasTerminal = (): boolean =>
  Boolean(process.stdin.isTTY && process.stdout.isTTY) && !process.env.CI && !isBackgroundJob();

/** `patienceMs` is how long to wait for the first key. */
export function openDialogue(patienceMs: number): Dialogue {
  const { stdin, stdout } = process;
  let isHidden = false;
  let isClosed = false;
  const echo = new Writable({
    write(text, _encoding, done) {
      if (!isHidden) stdout.write(text);
      done();
    },
  });
  const output = Object.assign(echo, { columns: stdout.columns || undefined });
  const terminal = createInterface({ input: stdin, output, terminal: stdin.isTTY, historySize: 0 });
  const lines = terminal[Symbol.asyncIterator]();
  const close = (): void => terminal.close();

  let timer = setTimeout(close, patienceMs);
  function waitAgain(): void {
    clearTimeout(timer);
    timer = setTimeout(close, stdin.isTTY ? LONG_PATIENCE_MS : patienceMs);
  }
  stdin.on("data", waitAgain);
  terminal.on("close", () => {
    isClosed = true;
    clearTimeout(timer);
    stdin.off("data", waitAgain);
  });
  terminal.on("SIGINT", () => {
    close();
    stdout.write("\nStopped. Nothing was saved.\n");
    process.exit(130);
  });

  return {
    async ask(prompt, { isSecret = false } = {}) {
      // Lines that were piped in are still there to be read.
      if (isClosed) stdout.write(prompt);
      else {
        terminal.setPrompt(prompt);
        terminal.prompt();
      }
      isHidden = isSecret;
      const { done, value } = await lines.next();
      isHidden = false;
      if (done || isSecret || !stdin.isTTY) stdout.write("\n");
      return done ? null : value.trim();
    },
    close,
  };
}
