import { execFileSync, spawnSync } from "node:child_process";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { scratchFolder, startApp } from "../../support/app";
import { expectRanked, expectRankedOrExplained, startEndlessWeb } from "../../support/endless-web";
import { eventually, family } from "../../support/processes";
import { visitor, wordNumber } from "../../support/visitor";

let web: Awaited<ReturnType<typeof startEndlessWeb>>;
beforeAll(async () => {
  web = await startEndlessWeb();
});
afterAll(() => web.close());

test.each([
  ["browser", /--remote-debugging-pipe(?!.*--type=)/],
  ["inference process", /page-process/],
])(
  "the %s is killed, mid-search and then at rest",
  async (name, command) => {
    const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url });
    onTestFinished(app.stop);
    const search = (q: string, until = "ranked") => app.get("/api/search", { q: `${name[0]}-${q}`, until });
    function kill() {
      const victims = family(app.child.pid as number).filter(
        (process) => command.test(process.command) && !process.command.includes("--type="),
      );
      expect(victims).not.toEqual([]);
      for (const { pid } of victims) process.kill(pid, "SIGKILL");
    }
    expectRanked(await search("first"));

    const during = search("during");
    await search("during", "text");
    kill();
    expectRankedOrExplained(await during);
    expectRanked(await search("after"));

    kill();
    await app.get("/api/health");
    expectRanked(await search("rested"));
  },
  120_000,
);

test("a full disk: searches finish, answers are refused with the cause, and space brings all back", async ({
  skip,
}) => {
  const disk = scratchFolder();
  skip(
    spawnSync("mount", ["-t", "tmpfs", "-o", "size=8m", "tmpfs", disk]).status !== 0,
    "mounting a small disk needs root",
  );
  onTestFinished(() => void execFileSync("umount", ["--lazy", disk]));
  const app = await startApp({ LEGIBLE_SEARXNG_URL: web.url, LEGIBLE_DATA_DIR: disk });
  onTestFinished(app.stop);
  const learner = visitor(app.url);
  await learner.click(wordNumber(0));

  expect(() => writeFileSync(join(disk, "filler"), Buffer.alloc(9 * 2 ** 20))).toThrow("ENOSPC");
  expectRanked(await app.get("/api/search", { q: "full" }));
  expect(await learner.click(wordNumber(1))).toMatchObject({
    ok: false,
    text: expect.stringContaining("disk is full"),
  });
  expect(
    (await app.post("/api/vocabulary/answers", { answers: [{ word: "river", known: true }] })).status,
  ).toBe(507);

  rmSync(join(disk, "filler"));
  await eventually(async () => expect((await learner.click(wordNumber(2))).ok).toBe(true));
  expect(await learner.words()).toEqual([wordNumber(0), wordNumber(2)]);
});
