// Windows' ways, simulated: a file that is open can be neither deleted nor renamed, and a checkout may have CRLF.
import { copyFileSync, existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, test, vi } from "vitest";
import { backupTo, restoreFrom } from "@/lib/features/operations/backup";
import { basesOf } from "@/lib/gloss/candidates";
import { allMeanings, meaningsOf } from "@/lib/gloss/written";
import { readSettings } from "@/lib/settings";
import { databaseFile, pragma, withFile } from "@/lib/store/sqlite-file";
import { phrasesStarting } from "@/lib/vocabulary/phrase-list";
import { readKindle } from "@/lib/word-lists/kindle";
import { scratchFolder, testSettings } from "../../support/app";

vi.mock("node:fs/promises", async (original) => {
  const fs = await original<typeof import("node:fs/promises")>();
  const { readdirSync, readlinkSync } = await vi.importActual<typeof import("node:fs")>("node:fs");
  const isOpen = (path) =>
    readdirSync("/proc/self/fd").some((descriptor) => {
      try {
        return `${readlinkSync(`/proc/self/fd/${descriptor}`)}/`.startsWith(`${path}/`);
      } catch {
        return false;
      }
    });
  const unlessOpen =
    (change) =>
    async (...args) => {
      if (args.some(isOpen)) throw Object.assign(new Error(`EBUSY: ${args[0]}`), { code: "EBUSY" });
      return change(...args);
    };
  return { ...fs, rm: unlessOpen(fs.rm), rename: unlessOpen(fs.rename) };
});

vi.mock("node:fs", async (original) => {
  const fs = await original<typeof import("node:fs")>();
  function readFileSync(path, encoding?) {
    if (!/models.*\.(tsv|txt)$/.test(path)) return fs.readFileSync(path, encoding);
    const text = fs.readFileSync(path, "utf8").replace(/\r?\n/g, "\r\n");
    return encoding ? text : Buffer.from(text);
  }
  return { ...fs, readFileSync };
});

test("tables read the same with CRLF", () => {
  const read = [allMeanings(), meaningsOf("river"), basesOf("leaves"), phrasesStarting("gave")];
  for (const rows of read) expect(rows?.length).toBeGreaterThan(0);
  expect(JSON.stringify(read).includes("\\r")).toBe(false);
  // A phrase's forms end its line.
  for (const form of ["gives", "giving", "given"]) expect(phrasesStarting(form)?.length).toBeGreaterThan(0);
});

describe.runIf(existsSync("/proc/self/fd"))("files that libSQL has closed", () => {
  const BACKUP = join(import.meta.dirname, "formats/1.db");
  const options = async () => ({ settings: readSettings(await testSettings()), replace: true, tell() {} });

  test("are still open at first", async () => {
    const path = databaseFile(scratchFolder());
    await withFile(path, (file) => pragma(file, "user_version"));
    await expect(rm(path)).rejects.toThrow("EBUSY");
  });

  test("a Kindle's words are read, and no copy is left", async () => {
    const [path, temporary] = [join(scratchFolder(), "vocab.db"), scratchFolder()];
    await withFile(path, (file) =>
      file.exec(`CREATE TABLE WORDS (id, word, stem, lang, category);
        INSERT INTO WORDS VALUES ('en:rivers', 'rivers', 'river', 'en', 0)`),
    );
    vi.stubEnv("TMPDIR", temporary);
    const { items } = await readKindle(readFileSync(path)).finally(vi.unstubAllEnvs);
    expect([items[0].word, readdirSync(temporary)]).toEqual(["river", []]);
  });

  test("an upgrade, a restore and a backup succeed, and leave nothing half made", async () => {
    const given = await options();
    const { dataFolder } = given.settings;
    copyFileSync(BACKUP, databaseFile(dataFolder));
    await restoreFrom(BACKUP, given);
    await backupTo(join(dataFolder, "saved.db"), given);
    const files = readdirSync(dataFolder, { recursive: true }).join(" ");
    expect(files).toMatch(/saved\.db.*before-upgrade\.db.*before-restore\.db/);
    expect(files).not.toMatch(/partial|restoring/);
  });

  test("a damaged database is moved aside", async () => {
    const given = await options();
    const bytes = readFileSync(BACKUP);
    writeFileSync(databaseFile(given.settings.dataFolder), bytes.fill(7, bytes.length / 2));
    await restoreFrom(BACKUP, given);
    expect(readdirSync(join(given.settings.dataFolder, "backups")).join()).toContain("damaged");
  });
});
