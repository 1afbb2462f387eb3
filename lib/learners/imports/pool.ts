import { z } from "zod";
import { createPool, type Pool } from "@/lib/analysis/processes/pool";
import type { ImportTasks } from "./import-process";

/** A long file takes seconds to read, so imports have processes of their own, which start when they are needed. */
export const createImportPool = (): Pool<ImportTasks> =>
  createPool<ImportTasks>({
    script: "import-process.js",
    replies: {
      cut: z.object({
        format: z.string(),
        tables: z.array(z.unknown()),
        withoutStatus: z.int(),
        skipped: z.array(z.unknown()),
        skippedCount: z.int(),
        problem: z.object({ code: z.string(), message: z.string(), status: z.int() }).nullable(),
      }),
    },
    size: 2,
    timeoutMs: 5 * 60_000,
    heapMb: 768,
  });
