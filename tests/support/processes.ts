import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

/** Options for `spawn`. As root, the child runs as "nobody". */
export const ORDINARY_USER = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Tries until `check` stops throwing. */
export async function eventually<Result>(check: () => Result | Promise<Result>, patienceMs = 40_000) {
  for (const deadline = Date.now() + patienceMs; ; await sleep(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
  }
}

function living() {
  const lines = execFileSync("ps", ["-A", "-ww", "-o", "pid=,ppid=,rss=,stat=,args="], { encoding: "utf8" });
  return lines
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/))
    .filter(([, , , state]) => !state.startsWith("Z"))
    .map(([pid, parent, rss, , ...args]) => ({
      pid: +pid,
      parent: +parent,
      megabytes: +rss / 1024,
      command: args.join(" "),
    }));
}

/** The process itself, then everything that it started. */
export function family(pid: number) {
  const all = living();
  const found = all.filter((process) => process.pid === pid);
  for (const member of found) found.push(...all.filter(({ parent }) => parent === member.pid));
  return found;
}

export const survivors = (processes: { pid: number }[]) =>
  living().filter(({ pid }) => processes.some((process) => process.pid === pid));
