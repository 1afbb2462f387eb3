// The built `legible` command, run as a user would run it, with a data folder of its own.
import { type SpawnOptionsWithoutStdio, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { shippedPath } from "@/lib/paths";
import { databaseFor } from "./postgres";

export type Env = Record<string, string | undefined>;
export type App = Awaited<ReturnType<typeof startApp>>;

const made: string[] = [];
process.on("exit", () => {
  for (const folder of made) rmSync(folder, { recursive: true, force: true });
});

export function scratchFolder() {
  made.push(mkdtempSync(join(process.env.TEST_SCRATCH ?? tmpdir(), "legible-test-")));
  return made.at(-1) as string;
}

/** Offline, with loopback allowed and no models. An empty value puts a setting back to its default. */
export async function testSettings(env: Env = {}): Promise<Env> {
  const folder = env.LEGIBLE_DATA_DIR ?? scratchFolder();
  const { TEST_POSTGRES } = process.env;
  return {
    DATABASE_URL: TEST_POSTGRES && (await databaseFor(TEST_POSTGRES, folder)),
    PORT: "0",
    LEGIBLE_OFFLINE: "1",
    LEGIBLE_ALLOW_HOSTS: "127.0.0.0/8",
    LEGIBLE_RATE_LIMIT: "0",
    LEGIBLE_PROVIDERS: env.LEGIBLE_SEARXNG_URL ? "searxng" : "library",
    LEGIBLE_DATA_DIR: folder,
    LEGIBLE_MODELS_DIR: join(folder, "models"),
    ...env,
  };
}

/** Another way to start Legible: an installed command, another user, or one core. */
export type Launcher = { command?: string[]; options?: SpawnOptionsWithoutStdio };

export const BUILT_COMMAND = [process.execPath, shippedPath("dist/cli.js")];

export function launch(args: string[], settings: Env, { command = BUILT_COMMAND, options }: Launcher = {}) {
  const own = Object.entries(process.env).filter(
    ([name]) => !/^(LEGIBLE_(?!BROWSER)|HF_TOKEN|DATABASE_URL|NODE_ENV)/.test(name),
  );
  const child = spawn(command[0], [...command.slice(1), ...args], {
    ...options,
    env: { ...Object.fromEntries(own), ...settings } as never,
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const)
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  return { child, output, ended: once(child, "close") };
}

export async function runCommand(args: string[], env: Env = {}, launcher?: Launcher & { input?: string }) {
  const { child, output, ended } = launch(args, await testSettings(env), launcher);
  child.stdin.end(launcher?.input);
  const [status] = await ended;
  return { status, ...output };
}

async function startServer(args: string[], env: Env, launcher?: Launcher) {
  const settings = await testSettings(env);
  const { child, output, ended } = launch(args, settings, launcher);
  await new Promise((resolve, reject) => {
    child.stdout.on("data", () => /is ready.*\n/.test(output.stdout) && resolve(null));
    ended.then(() => reject(new Error(`Legible did not start: ${output.stderr}`)));
  });
  async function stop(signal: NodeJS.Signals = "SIGTERM") {
    child.kill(signal);
    await ended;
  }
  return { settings, child, output, stop: () => stop(), kill: () => stop("SIGKILL") };
}

export const startWorker = (env: Env, launcher?: Launcher) => startServer(["worker"], env, launcher);

export async function startApp(env: Env = {}, launcher?: Launcher) {
  const server = await startServer([], env, launcher);
  const url = server.output.stdout.match(/ready at (\S+)/)?.[1] as string;
  return {
    ...server,
    url,
    get: async (path: string, params: Record<string, string | number> = {}) =>
      (await fetch(`${url}${path}?${new URLSearchParams(params as never)}`)).json(),
    post: (path: string, body: unknown, headers = {}) =>
      fetch(url + path, { method: "POST", body: JSON.stringify(body), headers }),
  };
}
