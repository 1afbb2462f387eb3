// Tries each part for real, and says how to mend the ones that fail.
import { randomBytes } from "node:crypto";
import { mkdir, readFile, statfs } from "node:fs/promises";
import { join } from "node:path";
import { findChromium } from "@/bin/find-chromium.mjs";
import { problemOf } from "@/lib/analysis/analysis";
import { createSenseModel } from "@/lib/analysis/sense-model";
import { commandLine } from "@/lib/command-line";
import { openParts, type Parts } from "@/lib/features/parts";
import { modelsReady } from "@/lib/inference/model-files";
import { SAMPLES_FOLDER } from "@/lib/paths";
import type { ProviderProblem } from "@/lib/providers/provider";
import { isRefusal } from "@/lib/refusal";
import type { ProviderName, Settings } from "@/lib/settings";
import { type FileStore, folderStore } from "@/lib/store/files";
import { noLimits } from "@/lib/store/limiters";
import { cacheFiles, openStore } from "@/lib/store/open";
import { databaseFile, pragma, withFile } from "@/lib/store/sqlite-file";
import { webUrl } from "@/lib/url";
import { VIEWPORT } from "@/lib/visibility/boxes";
import { hasSandbox, startBrowser } from "@/lib/web/browser";
import { browserCommand, diagnoseBrowser } from "@/lib/web/browser-advice";
import { asWebFailure, type WebProblem } from "@/lib/web/failure";
import { createWeb, serviceClient } from "@/lib/web/web";
import { problems } from "@/messages/en/problems";
import {
  isMistyped,
  isWritable,
  readOnly,
  requireWritable,
  temporaryFolder,
  tryWriting,
} from "./installation";
import { lacksContact } from "./saved-settings";
import { tryProvider } from "./trial";

const LOW_SPACE_MB = 500;
const SAMPLE = "photosynthesis-for-beginners.html";
const PAGES_TRIED = 3;

const SET_CONTACT = `To set LEGIBLE_CONTACT, run: ${commandLine("setup")}`;
const SHARED_ADVICE = {
  "untrusted-certificate":
    "Ask the network's administrator for the PEM file. Node reads NODE_EXTRA_CA_CERTS from the environment, not from .env.",
  "wikimedia-refused": SET_CONTACT,
  "wikimedia-wait": SET_CONTACT,
};
const PROVIDER_ADVICE: Partial<Record<ProviderProblem, string>> = {
  ...SHARED_ADVICE,
  offline: "Unset LEGIBLE_OFFLINE, or take it out of LEGIBLE_PROVIDERS.",
  unreachable: "Check its address, and set HTTPS_PROXY if the network needs one.",
  "rate-limited": "Wait a while.",
  "bad-key": `To change a saved key, run: ${commandLine("setup")}`,
};
const PAGE_ADVICE: Partial<Record<WebProblem, string>> = {
  ...SHARED_ADVICE,
  "vpn-address": "Or turn off the VPN's fake-IP mode.",
  unreachable: "Set HTTPS_PROXY if the network needs one.",
};

/** With a warning, searches still work. */
type Finding = { status: "ok" | "warning" | "failed"; detail: string; advice?: string };
type Check = [name: string, run: () => Promise<Finding>, adviceIfItThrows?: string];

const ok = (detail: string): Finding => ({ status: "ok", detail });
const warning = (detail: string, advice: string): Finding => ({ status: "warning", detail, advice });
const failed = (detail: string, advice?: string): Finding => ({ status: "failed", detail, advice });

async function tryFiles(files: FileStore): Promise<void> {
  const name = randomBytes(16).toString("hex");
  await files.write(name, Buffer.from(name));
  const [read] = await Promise.all([files.read(name), files.list()]).finally(() => files.remove(name));
  if (read?.toString() !== name) throw new Error("what was written could not be read back");
}

async function dataFolder(settings: Settings): Promise<Finding> {
  const { dataFolder } = settings;
  if (!isWritable(dataFolder)) throw readOnly(dataFolder);
  if (isMistyped(settings)) {
    const advice = `Check LEGIBLE_DATA_DIR. Starting Legible makes the folder, and so does: ${commandLine("setup")}`;
    return warning(`there is none at ${dataFolder}, so a temporary one is checked below`, advice);
  }
  await mkdir(dataFolder, { recursive: true, mode: 0o700 });
  await tryFiles(folderStore(dataFolder));
  const { bavail, bsize } = await statfs(dataFolder);
  const free = Math.floor((bavail * bsize) / 2 ** 20);
  const detail = `${dataFolder}, ${free} MB free`;
  return free >= LOW_SPACE_MB ? ok(detail) : warning(detail, "Free some space, or lower LEGIBLE_CACHE_MB.");
}

async function database(settings: Settings): Promise<Finding> {
  requireWritable(settings);
  const { db, postgres, close } = await openStore(settings);
  try {
    await tryWriting(db);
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
      : failed(detail, `Run: ${commandLine("worker")}`);
  } finally {
    await close();
  }
}

async function browser(): Promise<Finding> {
  const path = await findChromium();
  if (!path) return failed("none was found", `Set LEGIBLE_BROWSER to one, or run: ${await browserCommand()}`);
  try {
    const running = await startBrowser();
    await running.newTab(VIEWPORT).finally(running.close);
  } catch (error) {
    return { status: "failed", ...diagnoseBrowser(path, (error as Error).message) };
  }
  return hasSandbox()
    ? ok(`${path}, in its sandbox`)
    : warning(`${path}, with no sandbox`, "Chromium has none as root. Run Legible as an ordinary user.");
}

/** A sample page goes through the same child processes, browser and shipped models as any other. */
async function analysis(given: Settings): Promise<Finding> {
  const alone = {
    ...given,
    DATABASE_URL: undefined,
    LEGIBLE_S3_URL: undefined,
    LEGIBLE_CACHE_DIR: undefined,
  };
  const { settings, remove } = await temporaryFolder(alone);
  const senseModel = createSenseModel();
  let parts: Parts | undefined;
  try {
    parts = await openParts(settings, "command");
    const body = await readFile(join(SAMPLES_FOLDER, SAMPLE));
    const folder = { root: SAMPLES_FOLDER, path: SAMPLE };
    const sample = await parts.analyser.afresh({ name: SAMPLE, body, contentType: "text/html", folder });
    const problem = problemOf(sample);
    if (problem === "too-hard" || problem === "broken-install")
      throw new Error("a child process failed on a sample page");
    await senseModel.encode(["Plants make their food from light."], 0).catch(() => {
      throw new Error("the sense model's process failed");
    });
    if (problem === "no-browser")
      return warning("a sample page was read, but not looked at", "Mend the browser, as above.");
    if (problem) return failed(problems[problem], "Set LEGIBLE_BROWSER to another Chrome, Chromium or Edge.");
    return ok(`a sample page was read, and its look scored ${sample.judge?.visibility?.score.toFixed(2)}`);
  } finally {
    await Promise.all([senseModel.stop(), parts?.close()]).finally(remove);
  }
}

async function models({ modelsFolder }: Settings): Promise<Finding> {
  if (await modelsReady(modelsFolder)) return ok(modelsFolder);
  const detail = `missing or damaged in ${modelsFolder}, so answers are matched by words alone and cards get simpler pictures`;
  return warning(detail, `Run: ${commandLine("models fetch")}`);
}

async function contact(settings: Settings): Promise<Finding> {
  if (!lacksContact(settings)) return ok(settings.LEGIBLE_CONTACT ?? "not needed without Wikipedia");
  const detail = "LEGIBLE_CONTACT is not set, so Wikipedia allows few searches a minute, or none";
  return warning(detail, `Run: ${commandLine("setup")}`);
}

/** A provider may answer while its pages cannot be had: they pass a stricter guard, and come from other servers. */
export async function examineProvider(settings: Settings, name: ProviderName): Promise<Finding> {
  const { hits, problem, outcome } = await tryProvider(settings, name);
  if (problem) {
    const advice =
      PROVIDER_ADVICE[problem] ?? "Check its address and its own log, or take it out of LEGIBLE_PROVIDERS.";
    return (problem === "offline" ? warning : failed)(outcome, advice);
  }
  const web = createWeb(settings, noLimits, async () => null);
  try {
    let last: Finding = ok(outcome);
    // One page of the open web may well be down.
    for (const url of hits.flatMap((hit) => webUrl(hit.url) ?? []).slice(0, PAGES_TRIED)) {
      const code = await web.fetchPage(url.href).then(
        () => null,
        (error) => asWebFailure(error).code,
      );
      if (!code) return ok(`${outcome}, and a page of them was fetched`);
      const detail = `${outcome}, but their pages cannot be fetched. ${problems[code]}`;
      if (code === "offline") last = warning(detail, "Unset LEGIBLE_OFFLINE.");
      else if (code === "private-address")
        last = failed(detail, `Add ${url.hostname} to LEGIBLE_ALLOW_HOSTS, if you trust it.`);
      else last = failed(detail, PAGE_ADVICE[code]);
    }
    return last;
  } finally {
    await web.close();
  }
}

/** Checks what a start would use, but makes no data folder that was named and is missing. */
export async function* examine(given: Settings): AsyncGenerator<Finding & { name: string }> {
  const temporary = isMistyped(given) ? await temporaryFolder(given) : null;
  const settings = temporary?.settings ?? given;
  const client = serviceClient(settings);
  const cache = async (): Promise<Finding> => {
    await tryFiles(await cacheFiles(settings, client.fetch));
    return ok(settings.LEGIBLE_S3_URL ?? settings.cacheFolder);
  };
  const checks: Check[] = [
    [
      "data folder",
      () => dataFolder(given),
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
    ["browser", browser],
    [
      "analysis",
      () => analysis(settings),
      "Its own words are on standard error. Install Legible again with this Node.js, on glibc Linux, macOS 13.4 or newer, or Windows with the Visual C++ runtime.",
    ],
    ["models", () => models(settings), "Set LEGIBLE_MODELS_DIR to a folder that this user may read."],
    ["contact", () => contact(settings)],
    ...settings.providers
      .filter((name) => name !== "library")
      .map((name): Check => [`provider ${name}`, () => examineProvider(settings, name)]),
  ];

  for (const [name, run, advice] of checks) {
    const finding = await run().catch(
      // A refusal says what to do by itself.
      (error: Error) =>
        failed(error.message.trim().split("\n")[0] ?? "", isRefusal(error) ? undefined : advice),
    );
    yield { name, ...finding };
  }
  await Promise.all([client.close(), temporary?.remove()]);
}
