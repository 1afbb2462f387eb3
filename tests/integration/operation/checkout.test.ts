// A checkout as Windows might leave it, started with `npm start` on the newest Node LTS.
import { readFileSync, rmSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WRITTEN_LANGUAGES } from "@/lib/gloss/languages";
import { runCommand, scratchFolder, startApp } from "../../support/app";
import { expectRanked } from "../../support/endless-web";
import { commitWorkingTree, run, WITHOUT_NPM } from "../../support/repository";

const NEWEST_LTS = 26;
const TABLE = "models/written-glosses/glosses.tsv";
const TEXT = "The leaves were given off by the tree, and the crust of the earth gave way.";

async function newestNode() {
  const [folder, name] = [scratchFolder(), `node-${process.platform}-${process.arch}`];
  await run(folder, "npm", "install", "--prefer-offline", "--prefix", folder, `${name}@${NEWEST_LTS}`);
  return join(folder, "node_modules", name, "bin");
}

/** What comes from the shipped tables. The last column of the glosses is the one that a stray CR would join. */
async function readingOf(app) {
  const asked = [
    ["/api/text", { text: TEXT, vocabulary: 2000 }],
    ...["leaves", "given", "crust"].map((word) => {
      const start = TEXT.indexOf(word);
      return [
        "/api/gloss",
        { text: TEXT, start, end: start + word.length, language: WRITTEN_LANGUAGES.at(-1) },
      ];
    }),
  ];
  return Promise.all(asked.map(async ([path, body]) => (await app.post(path, body)).json()));
}

test(
  "with CRLF, in a path with spaces and Japanese letters, on the newest Node, it installs, builds and searches",
  async () => {
    const [repository, nodeFolder] = await Promise.all([commitWorkingTree(), newestNode()]);
    const checkout = join(scratchFolder(), "英語 の 授業", "legible copy");
    await run(repository, "git", "clone", "--config", "core.autocrlf=true", ".", checkout);
    const hasCrlf = () => readFileSync(join(checkout, TABLE), "utf8").includes("\r\n");
    expect(hasCrlf()).toBe(false);
    // As in a clone from before .gitattributes.
    await run(checkout, "git", "rm", "-q", ".gitattributes");
    for (const file of (await run(checkout, "git", "ls-files", "-z")).split("\0").filter(Boolean))
      rmSync(join(checkout, file));
    await run(checkout, "git", "checkout", "--", ".");
    expect(hasCrlf()).toBe(true);

    const env = {
      ...WITHOUT_NPM,
      PATH: nodeFolder + delimiter + process.env.PATH,
      npm_config_prefer_offline: "true",
      LEGIBLE_DATA_DIR: join(checkout, "..", "単語 データ"),
    };
    const inCheckout = (...command: string[]) => ({ command, options: { cwd: checkout } });
    const node = await runCommand(
      [],
      env,
      inCheckout("node", "-p", "process.release.lts && process.version"),
    );
    expect(node.stdout).toMatch(`v${NEWEST_LTS}.`);

    const app = await startApp(env, inCheckout("npm", "start"));
    onTestFinished(app.stop);
    expect(await (await fetch(`${app.url}/search?q=photosynthesis`)).text()).toContain("for-beginners");
    expectRanked(await app.get("/api/search", { q: "photosynthesis", count: 5 }), 5);
    const megabytes = Number.parseInt(await run(checkout, "du", "-sm", "node_modules"), 10);
    expect(megabytes).toBeLessThan(800);

    const here = await startApp({ LEGIBLE_BROWSER: "/no/browser" });
    onTestFinished(here.stop);
    const reading = await readingOf(app);
    expect(reading.at(-1)).toMatchObject({ lemma: "crust", gloss: expect.any(String) });
    expect(reading).toEqual(await readingOf(here));
  },
  8 * 60_000,
);
