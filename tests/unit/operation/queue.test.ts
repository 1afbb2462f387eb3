import { readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { failedAnalysis, type Versions } from "@/lib/analysis/analysis";
import { createAnalysisCache } from "@/lib/analysis/cache";
import { createEngine } from "@/lib/analysis/engine";
import { PAGES_PER_PROCESS, type Pipeline, type PipelineJob } from "@/lib/analysis/pipeline";
import { localQueue } from "@/lib/analysis/queue";
import { folderStore } from "@/lib/store/files";
import { firstOf } from "@/lib/updates";
import { scratchFolder } from "../../support/app";

const cacheIn = (folder: string, maxBytes = 1e6) =>
  createAnalysisCache({ files: folderStore(folder), maxBytes, policy: "" });
const page = (name: string | number) => failedAnalysis(`https://example.org/${name}`, "timeout", "1");

/** An engine whose pipeline never finishes a page. */
function stalled() {
  const runs: PipelineJob[] = [];
  const pipeline = {
    run: (run) => new Promise(() => runs.push(run)),
    isFull: () => false,
  } as unknown as Pipeline;
  const cache = cacheIn(scratchFolder());
  const queue = localQueue(pipeline, cache);
  const engine = createEngine(cache, queue, { read: "1" } as Versions);
  const ask = (learnerId: string, pages: number) => {
    const wanted = Array.from({ length: pages }, (_, at) => ({
      url: page(`${learnerId}/${at}`).url,
      until: "text" as const,
    }));
    return engine.follow(wanted, { learnerId });
  };
  return { runs, cache, queue, ask };
}

test("one asker can fill only half the queue, and others go ahead of them until it is full", async () => {
  const { runs, queue, ask } = stalled();
  const greedy = ask("greedy", 1000);
  await greedy.next();
  expect(queue.size()).toBe(PAGES_PER_PROCESS / 2);
  expect((await firstOf(greedy)).at(-1)?.analysis?.extract.problem).toBe("busy");

  for (let learnerId = 0; learnerId < 40; learnerId++) await firstOf(ask(`pupil-${learnerId}`, 10));
  expect(queue.size()).toBe(PAGES_PER_PROCESS);
  const priorityOf = (name: string) =>
    runs.find(({ url }) => url === page(name).url)?.options.priority as number;
  expect(priorityOf("pupil-0/9")).toBeGreaterThan(priorityOf("greedy/100"));
});

test("work that a shutdown cuts short leaves no failure in the cache", async () => {
  const { runs, cache, queue, ask } = stalled();
  await firstOf(ask("pupil", 1));
  await expect.poll(() => runs).toHaveLength(1);
  await queue.stop();
  runs[0].onProgress(page("pupil/0"));
  expect(await cache.get(cache.keyOf(runs[0].url))).toBeUndefined();
});

test("the cache keeps to its size, spares other files, and may be deleted at any time", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "notes.txt"), "");
  const cache = cacheIn(folder, 10_000);
  for (let number = 0; number < 200; number++) await cache.set(page(number));
  await cache.flush();
  const files = readdirSync(folder);
  expect(files.reduce((sum, name) => sum + statSync(join(folder, name)).size, 0)).toBeLessThanOrEqual(10_000);
  expect(files).toEqual(expect.arrayContaining(["notes.txt", cache.keyOf(page(199).url)]));

  rmSync(folder, { recursive: true });
  await cache.set(page("after"));
  expect(await cacheIn(folder).get(cache.keyOf(page("after").url))).toMatchObject({ url: page("after").url });
});

test("a page that another process changes while it is being read is read again", async () => {
  const folder = scratchFolder();
  const [writer, files] = [cacheIn(folder), folderStore(folder)];
  const key = writer.keyOf(page(1).url);
  await writer.set(page(1));
  let changed = false;
  async function read(name: string) {
    const bytes = await files.read(name);
    if (!changed)
      await writer.set(failedAnalysis(page(1).url, "blank", "1")).then(() => learner.refresh(key));
    changed = true;
    return bytes;
  }
  const learner = createAnalysisCache({ files: { ...files, read }, maxBytes: 1e6, policy: "" });
  await learner.get(key);
  expect((await learner.get(key))?.extract.problem).toBe("blank");
});
