// Chromium over its DevTools pipe. Playwright follows every request, frame and script of a page, which
// doubled the cost of rendering a search, and nothing here needs that.
import { spawn } from "node:child_process";
import { EventEmitter } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Readable, Writable } from "node:stream";
import type { ProtocolMapping } from "devtools-protocol/types/protocol-mapping";
import { lowerPriority } from "@/lib/priority";

const STDERR_KEPT = 1000;

type Commands = ProtocolMapping.Commands;
/** `close` is this client's own: the tab or the browser has gone. */
type Events = ProtocolMapping.Events & { close: [] };

export type Session = {
  send<Name extends keyof Commands>(
    method: Name,
    ...params: Commands[Name]["paramsType"]
  ): Promise<Commands[Name]["returnType"]>;
  on<Name extends keyof Events>(event: Name, listener: (...params: Events[Name]) => void): void;
};

export type DevTools = {
  browser: Session;
  /** The session with a tab. After `end`, its open commands fail and its events are dropped. */
  session(id: string): Session & { end(): void };
  /** Resolves, once the browser has ended, to the last of what it printed. */
  ended: Promise<string>;
  kill(): void;
};

type Message = {
  id?: number;
  sessionId?: string;
  method: string;
  params: unknown;
  result: unknown;
  error?: { message: string };
};

export async function startDevTools(executable: string, args: string[]): Promise<DevTools> {
  const profile = await mkdtemp(join(tmpdir(), "legible-browser-"));
  // Chromium ends by itself when the pipe closes, so it cannot outlive this process.
  const child = spawn(executable, [...args, "--remote-debugging-pipe", `--user-data-dir=${profile}`], {
    stdio: ["ignore", "ignore", "pipe", "pipe", "pipe"],
  });
  if (child.pid) lowerPriority(child.pid, 5);
  const [, , stderr, commands, replies] = child.stdio as [null, null, Readable, Writable, Readable];
  const sessions = new Map<string | undefined, { receive(message: Message): void; end(): void }>();
  let isRunning = true;
  let lastId = 0;
  let printed = "";
  let unread = "";

  stderr.on("data", (text) => {
    printed = (printed + text).slice(-STDERR_KEPT);
  });
  for (const pipe of [commands, replies]) pipe.on("error", () => child.kill("SIGKILL"));
  replies.setEncoding("utf8").on("data", (chunk: string) => {
    const [first, ...rest] = chunk.split("\0");
    const texts = [unread + first, ...rest];
    unread = texts.pop() as string;
    for (const message of texts.map((text): Message => JSON.parse(text)))
      sessions.get(message.sessionId)?.receive(message);
  });

  function session(sessionId?: string): Session & { end(): void } {
    const events = new EventEmitter();
    const open = new Map<number, (message: Pick<Message, "result" | "error">) => void>();
    const gone = { result: null, error: { message: "The tab or the browser has gone." } };
    const end = (): void => {
      sessions.delete(sessionId);
      for (const settle of open.values()) settle(gone);
      events.emit("close");
    };
    sessions.set(sessionId, {
      end,
      receive: (message) =>
        message.id ? open.get(message.id)?.(message) : events.emit(message.method, message.params),
    });
    const send = (method: string, params?: object): Promise<unknown> =>
      new Promise((resolve, reject) => {
        if (!isRunning || !sessions.has(sessionId)) return reject(new Error(gone.error.message));
        const id = ++lastId;
        open.set(id, ({ result, error }) => {
          open.delete(id);
          if (error) reject(new Error(error.message));
          else resolve(result);
        });
        commands.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
      });
    return { send: send as Session["send"], on: events.on.bind(events) as Session["on"], end };
  }

  const ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve)).then(async () => {
    isRunning = false;
    for (const { end } of sessions.values()) end();
    for (const pipe of [stderr, commands, replies]) pipe.destroy();
    await rm(profile, { recursive: true, force: true, maxRetries: 3 }).catch(() => {});
    return printed;
  });
  return { browser: session(), session, ended, kill: () => child.kill("SIGKILL") };
}
