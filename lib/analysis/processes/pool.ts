// Child processes for parsing and inference, so that a bad page cannot stall or kill the server.
import PQueue from "p-queue";
import workerpool from "workerpool";
import { log } from "@/lib/log";
import { shippedPath } from "@/lib/paths";

/** The other cores have work of their own, so collecting garbage on them only costs more. */
const ONE_CORE = "--single-threaded-gc";
const WARM_UP_TURNS = 8;
/** Processes that have had no work for this long are ended, to give their memory back. */
export const IDLE_MS = 4 * 60_000;

// biome-ignore lint/suspicious/noExplicitAny: only `any` lets every task's own parameters through.
type Tasks = Record<string, (...args: any[]) => unknown>;

export type Pool<Offered extends Tasks> = {
  /** Higher priorities go first. Rejects when the task throws, replies in the wrong shape, runs out of time or memory, or is killed. */
  run<Name extends keyof Offered & string>(
    name: Name,
    args: Parameters<Offered[Name]>,
    priority?: number,
  ): Promise<Awaited<ReturnType<Offered[Name]>>>;
  /** Starts the processes and has them load their models. */
  warm(): void;
  /** While held, tasks that are running finish and no other starts. */
  hold(isHeld: boolean): void;
  /** Ends the processes. The next task starts new ones. */
  stop(): Promise<void>;
};

/**
 * A zod schema for each task's reply. The compiler asks for one when a task is added, and refuses one that the task's
 * own result would fail. It only checks the reply, so fields that it does not name still arrive.
 */
export type Replies<Offered extends Tasks> = {
  [Name in keyof Offered]: { decode: (reply: Awaited<ReturnType<Offered[Name]>>) => unknown };
};

export type PoolOptions<Offered extends Tasks> = {
  script: string;
  replies: Replies<Offered>;
  size: number;
  timeoutMs: number;
  heapMb: number;
};

export function createPool<Offered extends Tasks>(options: PoolOptions<Offered>): Pool<Offered> {
  const queue = new PQueue({ concurrency: options.size });
  let pool: workerpool.Pool | null = null;

  const idle = setTimeout(() => queue.pending === 0 && stop(), IDLE_MS).unref();
  queue.on("idle", () => idle.refresh());

  async function stop(): Promise<void> {
    const stopping = pool;
    pool = null;
    queue.clear();
    await stopping?.terminate(true);
  }

  async function execute(name: string, args: unknown[], triesLeft = options.size): Promise<never> {
    pool ??= workerpool.pool(shippedPath("dist", options.script), {
      workerType: "process",
      maxWorkers: options.size,
      forkOpts: { serialization: "advanced", execArgv: [`--max-old-space-size=${options.heapMb}`, ONE_CORE] },
    });
    const used = pool;
    try {
      const reply = (await used.exec(name, args).timeout(options.timeoutMs)) as never;
      options.replies[name]?.decode(reply);
      return reply;
    } catch (error) {
      // The process was killed, at rest or by something other than this task's own time or memory.
      const wasKilled = /^Worker is terminated|signalCode: `SIG(KILL|TERM)`/.test((error as Error).message);
      if (wasKilled && pool === used && triesLeft > 0) {
        await new Promise(setImmediate);
        return execute(name, args, triesLeft - 1);
      }
      log.warn({ task: name, error }, "A task failed in its child process");
      throw error;
    }
  }

  return {
    run: (name, args, priority) => queue.add(() => execute(name, args), { priority }) as Promise<never>,
    warm() {
      idle.refresh();
      if (pool) return;
      for (let turn = 0; turn < WARM_UP_TURNS * options.size; turn++) {
        // All real work goes ahead of these.
        queue.add(() => execute("warm", [turn]), { priority: -Infinity }).catch(() => {});
      }
    },
    hold: (isHeld) => void (isHeld ? queue.pause() : queue.start()),
    stop,
  };
}
