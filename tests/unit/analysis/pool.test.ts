import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import type { PageTasks } from "@/lib/analysis/processes/page-process";
import { PAGE_REPLIES } from "@/lib/analysis/processes/page-replies";
import { createPool } from "@/lib/analysis/processes/pool";
import { problemFrom } from "@/lib/analysis/steps/tools";

test("a child's reply in the wrong shape is refused, and one in the right shape arrives whole", async () => {
  const replies = { ...PAGE_REPLIES, textToHtml: z.number(), profileText: z.object({ words: z.number() }) };
  const limits = { size: 1, timeoutMs: 50_000, heapMb: 768 };
  const pool = createPool<PageTasks>({ script: "page-process.js", replies: replies as never, ...limits });
  onTestFinished(pool.stop);
  await expect(pool.run("textToHtml", ["The sea"])).rejects.toThrow("expected number");
  expect(await pool.run("profileText", ["The sea"])).toMatchObject({ words: 2, lemmas: { sea: 1 } });
});

test("a process that cannot load is blamed on the installation, and a failed task on its page", async () => {
  const limits = { size: 1, timeoutMs: 50_000, heapMb: 768 };
  const broken = createPool<PageTasks>({ script: "missing.js", replies: PAGE_REPLIES, ...limits });
  onTestFinished(broken.stop);
  expect(await broken.run("textToHtml", ["Text."]).catch(problemFrom)).toBe("broken-install");
  expect(await onePool().run("textToHtml", [null]).catch(problemFrom)).toBe("too-hard");
});

function onePool() {
  const pool = createPool<PageTasks>({
    script: "page-process.js",
    replies: PAGE_REPLIES,
    size: 1,
    timeoutMs: 50_000,
    heapMb: 768,
  });
  onTestFinished(pool.stop);
  return pool;
}

test("learners take turns, and a task with no priority does not pass a page that was queued before it", async () => {
  const [pool, order] = [onePool(), []];
  const run = (on, name, priority?) => on.run("textToHtml", [name], priority).then(() => order.push(name));
  pool.hold(true);
  const all = [
    run(pool, "page", -Date.now()),
    ...["a", "a", "a", "b", "b"].map((name) => run(pool.for(name), name)),
  ];
  await new Promise(setImmediate);
  pool.hold(false);
  await Promise.all(all);
  expect(order).toEqual(["page", "a", "b", "a", "b", "a"]);
});

test.each([3, 30])(
  "other work's turn comes after all %i urgent tasks, and before the rest",
  async (waiting) => {
    const pool = onePool();
    let done = 0;
    const run = (priority: number) => pool.run("textToHtml", ["Text."], priority).then(() => done++);
    const all = [...Array(waiting).fill(2), 0, 0].map(run);
    await pool.turn(1);
    expect(done).toBe(waiting);
    await Promise.all(all);
  },
);

test("small tasks do not wait for a large one", async () => {
  const [pool, order] = [onePool(), []];
  await pool.run("textToHtml", ["Started."]);
  const texts = { large: "The river runs. ".repeat(30_000), small: "The river runs." };
  await Promise.all(
    Object.entries(texts).map(([name, text]) => pool.run("profileText", [text]).then(() => order.push(name))),
  );
  expect(order).toEqual(["small", "large"]);
});

test("stopping settles every task, also while the pool is held", async () => {
  const pool = onePool();
  pool.hold(true);
  const all = Promise.allSettled(
    [pool, pool, pool.for("a"), pool.for("a")].map((on) => on.run("textToHtml", ["Text."])),
  );
  await pool.stop();
  expect((await all).map(({ status }) => status)).toEqual(Array(4).fill("rejected"));
  expect(await pool.run("textToHtml", ["Text."])).toBe("<p>Text.</p>");
});
