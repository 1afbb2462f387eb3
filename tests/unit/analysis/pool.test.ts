import { expect, onTestFinished, test } from "vitest";
import { z } from "zod";
import type { PageTasks } from "@/lib/analysis/processes/page-process";
import { PAGE_REPLIES } from "@/lib/analysis/processes/page-replies";
import { createPool } from "@/lib/analysis/processes/pool";

test("a child's reply in the wrong shape is refused, and one in the right shape arrives whole", async () => {
  const replies = { ...PAGE_REPLIES, textToHtml: z.number(), profileText: z.object({ words: z.number() }) };
  const limits = { size: 1, timeoutMs: 50_000, heapMb: 768 };
  const pool = createPool<PageTasks>({ script: "page-process.js", replies: replies as never, ...limits });
  onTestFinished(pool.stop);
  await expect(pool.run("textToHtml", ["The sea"])).rejects.toThrow("expected number");
  expect(await pool.run("profileText", ["The sea"])).toMatchObject({ words: 2, lemmas: { sea: 1 } });
});
