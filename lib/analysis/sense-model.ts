// The child processes that run the sense model.
import { availableParallelism } from "node:os";
import { z } from "zod";
import type { SenseModel } from "@/lib/gloss/glossary";
import { createPool } from "./processes/pool";
import type { SenseTasks } from "./processes/sense-process";

export function createSenseModel(): SenseModel & { stop(): Promise<void> } {
  const pool = createPool<SenseTasks>({
    script: "sense-process.js",
    replies: { encode: z.array(z.instanceof(Int8Array)), warm: z.void() },
    size: availableParallelism() >= 8 ? 2 : 1,
    timeoutMs: 30_000,
    heapMb: 256,
  });
  return {
    encode: (sentences, laterMs) => pool.run("encode", [sentences], -Date.now() - laterMs),
    warm: pool.warm,
    stop: pool.stop,
  };
}
