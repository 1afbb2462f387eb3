// Child processes for parsing and inference, so that a bad page cannot stall or kill the server.
import PQueue from "p-queue";
import workerpool from "workerpool";
import { commandLine } from "@/lib/command-line";
import { log } from "@/lib/log";
import { oneAtATime } from "@/lib/one-at-a-time";
import { shippedPath } from "@/lib/paths";

/** The other cores have work of their own, so collecting garbage on them only costs more. */
const ONE_CORE = "--single-threaded-gc";
const LITTLE_GARBAGE = "--heap-growing-percent=25";
/** Without these, glibc keeps what a large picture or tensor once took. A screenshot's worth is kept for the next. */
const GIVE_BACK = {
  MALLOC_MMAP_THRESHOLD_: `${2 ** 21}`,
  MALLOC_TRIM_THRESHOLD_: `${2 ** 23}`,
  MALLOC_ARENA_MAX: "1",
};
const WARM_UP_TURNS = 8;
/** In characters or bytes. A search's pages are mostly markup, and somebody's results wait for them. */
const [LARGE_INPUT, LARGE_PAGE] = [200_000, 3_000_000];
const LARGE_AT_ONCE = 2;
/** How many times the usual time a large task gets. */
const LARGE_PATIENCE = 4;
/** Processes that have had no work for this long are ended, to give their memory back. */
export const IDLE_MS = 4 * 60_000;

// biome-ignore lint/suspicious/noExplicitAny: only `any` lets every task's own parameters through.
type Tasks = Record<string, (...args: any[]) => unknown>;

export type Pool<Offered extends Tasks> = {
  /**
   * A priority is minus the time at which the task counts as queued, which by default is now. Higher ones go first.
   * Rejects when the task throws, replies in the wrong shape, runs out of time or memory, or is killed or stopped.
   */
  run<Name extends keyof Offered & string>(
    name: Name,
    args: Parameters<Offered[Name]>,
    priority?: number,
  ): Promise<Awaited<ReturnType<Offered[Name]>>>;
  /** The pool as one learner has it. Their tasks enter the queue one at a time, so others' get in between. */
  for(learnerId: string): Pool<Offered>;
  /** Starts the processes and has them load their models. */
  warm(): void;
  /** For other work that needs the cores. Resolves once a process is free and no task of a higher priority waits. */
  turn(priority: number): Promise<void>;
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
  /** Room for short-lived objects, which V8 keeps twice over. Without it they get 16 MB. */
  youngMb?: number;
};

/** Of the texts and files among a task's arguments, or in their fields. */
function sizeOf(args: unknown[]): number {
  const sizeOfOne = (value: unknown): number =>
    typeof value === "string" || value instanceof Uint8Array ? value.length : 0;
  const fieldsOf = (value: unknown): unknown[] =>
    value?.constructor === Object ? Object.values(value) : [value];
  return args.flatMap(fieldsOf).reduce((sum: number, value) => sum + sizeOfOne(value), 0);
}

/** Time and memory end a process by a signal. One that ends by itself most likely could not load a library. */
export const couldNotLoad = (error: unknown): boolean => /exitCode: `1`/.test(String(error));

const stopped = (): Promise<never> => Promise.reject(new Error("The pool was stopped."));

/** Some processes and the tasks that wait for them. */
function createLane<Offered extends Tasks>(options: PoolOptions<Offered>): Omit<Pool<Offered>, "for"> {
  const queue = new PQueue({ concurrency: options.size });
  let pool: workerpool.Pool | null = null;
  let stops = 0;

  const idle = setTimeout(() => queue.pending + queue.size === 0 && stop(), IDLE_MS).unref();
  queue.on("idle", () => idle.refresh());

  async function stop(): Promise<void> {
    const stopping = pool;
    pool = null;
    stops++;
    // Each waiting task gets its turn, and rejects.
    queue.start();
    await stopping?.terminate(true);
  }

  async function execute(name: string, args: unknown[], triesLeft = options.size): Promise<never> {
    pool ??= workerpool.pool(shippedPath("dist", options.script), {
      workerType: "process",
      maxWorkers: options.size,
      forkOpts: {
        serialization: "advanced",
        execArgv: [
          `--max-old-space-size=${options.heapMb}`,
          `--max-semi-space-size=${options.youngMb ?? 16}`,
          ONE_CORE,
          LITTLE_GARBAGE,
        ],
        env: { ...GIVE_BACK, ...process.env },
      },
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
      const advice = couldNotLoad(error) ? `. Run: ${commandLine("doctor")}` : "";
      log.warn({ task: name, error }, `A task failed in its child process${advice}`);
      throw error;
    }
  }

  function run(name: string, args: unknown[], priority = -Date.now()): Promise<never> {
    const stopsBefore = stops;
    const task = (): Promise<never> => (stops === stopsBefore ? execute(name, args) : stopped());
    return queue.add(task, { priority }) as Promise<never>;
  }

  return {
    run,
    warm() {
      idle.refresh();
      if (pool) return;
      // All real work goes ahead of these.
      for (let turn = 0; turn < WARM_UP_TURNS * options.size; turn++)
        run("warm", [turn], -Infinity).catch(() => {});
    },
    turn: (priority) => queue.add(() => {}, { priority }),
    hold: (isHeld) => void (isHeld ? queue.pause() : queue.start()),
    stop,
  };
}

export function createPool<Offered extends Tasks>(options: PoolOptions<Offered>): Pool<Offered> {
  const usual = createLane(options);
  // A running task cannot be interrupted, so those that take seconds get processes of their own, started on demand.
  const large = createLane({
    ...options,
    size: Math.min(LARGE_AT_ONCE, options.size),
    timeoutMs: LARGE_PATIENCE * options.timeoutMs,
  });
  const inTurn = oneAtATime();
  let stops = 0;

  const pool: Pool<Offered> = {
    run(name, args, priority) {
      const isLarge = sizeOf(args) > (priority === undefined ? LARGE_INPUT : LARGE_PAGE);
      return (isLarge ? large : usual).run(name, args, priority);
    },
    for: (learnerId) => ({
      ...pool,
      run(name, args, priority) {
        const stopsBefore = stops;
        return inTurn(learnerId, () => (stops === stopsBefore ? pool.run(name, args, priority) : stopped()));
      },
    }),
    warm: usual.warm,
    turn: usual.turn,
    hold(isHeld) {
      for (const lane of [usual, large]) lane.hold(isHeld);
    },
    async stop() {
      stops++;
      await Promise.all([usual.stop(), large.stop()]);
    },
  };
  return pool;
}
