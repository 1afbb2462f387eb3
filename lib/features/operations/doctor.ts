// Tries each part for real, and says how to mend the ones that fail.
import { randomBytes } from "node:crypto";
import { mkdir, statfs } from "node:fs/promises";
import { findChromium } from "@/bin/find-chromium.mjs";
import { modelsReady } from "@/lib/inference/model-files";
import type { ProviderFailure, ProviderProblem } from "@/lib/providers/provider";
import { remoteProviders } from "@/lib/providers/remote";
import { isRefusal } from "@/lib/refusal";
import type { Settings } from "@/lib/settings";
import { type FileStore, folderStore } from "@/lib/store/files";
import { noLimits } from "@/lib/store/limiters";
import { cacheFiles, openStore } from "@/lib/store/open";
import { databaseFile, pragma, withFile } from "@/lib/store/sqlite-file";
import { VIEWPORT } from "@/lib/visibility/boxes";
import { startBrowser } from "@/lib/web/browser";
import { browserCommand } from "@/lib/web/browser-advice";
import type { Client } from "@/lib/web/client";
import { serviceClient } from "@/lib/web/web";
import { providerProblems } from "@/messages/en/problems";

const LOW_SPACE_MB = 500;
const PROVIDER_ADVICE: Partial<Record<ProviderProblem, string>> = {
  offline: "Unset LEGIBLE_OFFLINE, or take it out of LEGIBLE_PROVIDERS.",
  unreachable: "Check its address, and set HTTPS_PROXY if the network needs one.",
  "rate-limited": "Wait a while. Wikipedia allows more once LEGIBLE_CONTACT is set.",
};

/** With a warning, searches still work. */
type Finding = { status: "ok" | "warning" | "failed"; detail: string; advice?: string };
type Check = [name: string, run: () => Promise<Finding>, adviceIfItThrows: string];

const ok = (detail: string): Finding => ({ status: "ok", detail });

async function tryFiles(files: FileStore): Promise<void> {
  const name = randomBytes(16).toString("hex");
  await files.write(name, Buffer.from(name));
  const [read] = await Promise.all([files.read(name), files.list()]).finally(() => files.remove(name));
  if (read?.toString() !== name) throw new Error("what was written could not be read back");
}

async function dataFolder({ dataFolder }: Settings): Promise<Finding> {
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  await tryFiles(folderStore(dataFolder));
  const { bavail, bsize } = await statfs(dataFolder);
  const free = Math.floor((bavail * bsize) / 2 ** 20);
  const detail = `${dataFolder}, ${free} MB free`;
  return free >= LOW_SPACE_MB
    ? ok(detail)
    : { status: "warning", detail, advice: "Free some space, or lower LEGIBLE_CACHE_MB." };
}

async function database(settings: Settings): Promise<Finding> {
  const { db, postgres, close } = await openStore(settings);
  try {
    const learners = `${await db.learner.count()} learners`;
    if (!postgres) {
      const verdict = await withFile(databaseFile(settings.dataFolder), (file) =>
        pragma(file, "quick_check"),
      );
      if (verdict !== "ok") throw new Error("the database file is damaged");
      return ok(`SQLite, ${learners}`);
    }
    const { analysing } = await postgres.servers();
    const detail = `PostgreSQL, ${learners}, ${analysing} processes analysing pages`;
    return analysing > 0 || settings.LEGIBLE_WEB_ANALYSES
      ? ok(detail)
      : { status: "failed", detail, advice: "Run: legible worker" };
  } finally {
    await close();
  }
}

async function browser(): Promise<Finding> {
  const path = await findChromium();
  if (!path) {
    return {
      status: "failed",
      detail: "none was found",
      advice: `Set LEGIBLE_BROWSER to one, or run: ${browserCommand()}`,
    };
  }
  const running = await startBrowser();
  try {
    await running.newTab(VIEWPORT);
    return ok(path);
  } finally {
    await running.close();
  }
}

async function models({ modelsFolder }: Settings): Promise<Finding> {
  if (await modelsReady(modelsFolder)) return ok(modelsFolder);
  const detail = `missing or damaged in ${modelsFolder}, so answers are matched by words alone and cards get simpler pictures`;
  return { status: "warning", detail, advice: "Run: legible models fetch" };
}

function providerChecks(settings: Settings, client: Client): Check[] {
  return remoteProviders(settings, client, noLimits)
    .filter(({ name }) => settings.providers.includes(name))
    .map(({ name, search }) => [
      `provider ${name}`,
      () =>
        search("water", 1).then(
          ({ hits }) => ok(`${hits.length} results for "water"`),
          ({ code }: ProviderFailure): Finding => ({
            status: code === "offline" ? "warning" : "failed",
            detail: providerProblems[code],
            advice:
              PROVIDER_ADVICE[code] ??
              "Check its address and its own log, or take it out of LEGIBLE_PROVIDERS.",
          }),
        ),
      "",
    ]);
}

export async function* examine(settings: Settings): AsyncGenerator<Finding & { name: string }> {
  const client = serviceClient(settings);
  const cache = async (): Promise<Finding> => {
    await tryFiles(await cacheFiles(settings, client.fetch));
    return ok(settings.LEGIBLE_S3_URL ?? settings.cacheFolder);
  };
  const checks: Check[] = [
    [
      "data folder",
      () => dataFolder(settings),
      "Set LEGIBLE_DATA_DIR to a folder with room that this user may write to.",
    ],
    ["database", () => database(settings), "If it is damaged, move it away and run: legible restore FILE"],
    [
      "cache",
      cache,
      settings.LEGIBLE_S3_URL
        ? "Check that the bucket exists, and the LEGIBLE_S3_ settings."
        : "Set LEGIBLE_CACHE_DIR to a folder with room that this user may write to.",
    ],
    [
      "browser",
      browser,
      `It needs its libraries and a sandbox (user namespaces, or Debian's chromium-sandbox). Try: ${browserCommand()}`,
    ],
    ["models", () => models(settings), "Set LEGIBLE_MODELS_DIR to a folder that this user may read."],
    ...providerChecks(settings, client),
  ];

  for (const [name, run, advice] of checks) {
    const finding = await run().catch(
      (error: Error): Finding => ({
        status: "failed",
        detail: error.message.trim().split("\n")[0] ?? "",
        // A refusal says what to do by itself.
        advice: isRefusal(error) ? undefined : advice,
      }),
    );
    yield { name, ...finding };
  }
  await client.close();
}
