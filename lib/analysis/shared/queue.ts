// The queue of an installation on PostgreSQL. Progress comes back through the cache, which notices keep fresh.
import { log } from "@/lib/log";
import { siteUrl } from "@/lib/settings";
import type { Postgres } from "@/lib/store/store";
import { type JobOptions, stepsLeft } from "../analysis";
import { PAGES_PER_PROCESS } from "../pipeline";
import { hasRoom, type Queue, type QueueParts } from "../queue";
import { type Job, LANES, nameOf, openJobs } from "./jobs";
import { createWorker } from "./worker";

const UPKEEP_MS = 2000;
/** The first job may be someone else's, for an earlier stage. */
const TRIES = 2;
const OLDEST_CHECKED = 5;

type Waiting = { job: Job; added: boolean; ended: Promise<boolean>; end(inTime: boolean): void };

export async function sharedQueue(
  postgres: Postgres,
  local: Queue,
  { cache, versions, role, settings }: Omit<QueueParts, "postgres">,
): Promise<Queue> {
  const { notices } = postgres;
  const jobs = await openJobs(postgres);
  const waiting = new Map<string, Waiting>();
  const libraryFiles = new URL(`${siteUrl(settings)}/library/`).href;
  let load = { size: 0, workers: 1 };

  function ended(name: string): void {
    if (name.startsWith("ranking")) load.size = Math.max(0, load.size - 1);
    waiting.get(name)?.end(true);
  }
  function announce(job: Job): void {
    ended(nameOf(job));
    void notices.send("done", nameOf(job));
  }
  const worker =
    role === "worker" || settings.LEGIBLE_WEB_ANALYSES
      ? createWorker(jobs, local, cache, announce)
      : undefined;

  function watch(job: Job): Waiting {
    let end: Waiting["end"] = () => {};
    const ended = new Promise<boolean>((resolve) => {
      const timer = setTimeout(() => end(false), LANES[job.lane] * 1000).unref();
      end = (inTime) => {
        clearTimeout(timer);
        if (waiting.get(nameOf(job)) === watched) waiting.delete(nameOf(job));
        resolve(inTime);
      };
    });
    const watched = { job, added: false, ended, end };
    waiting.set(nameOf(job), watched);
    return watched;
  }

  /** False when there is no room, or the job's turn does not come. */
  async function share(job: Job): Promise<boolean> {
    const joined = waiting.get(nameOf(job));
    if (joined && joined.job.options.priority >= job.options.priority) return joined.ended;
    if (!joined && job.lane === "ranking") {
      if (!hasRoom(load.size, PAGES_PER_PROCESS * Math.max(1, load.workers), job.options)) {
        local.counts.refused++;
        return false;
      }
      load.size++;
    }
    const watched = Object.assign(joined ?? watch(job), { job });
    try {
      await jobs.add(job);
      watched.added = true;
      worker?.wake(job.lane);
      void notices.send("queued", job.lane);
    } catch (error) {
      log.warn({ error }, "A page could not be queued");
      watched.end(true);
    }
    return watched.ended;
  }

  async function reach(url: string, options: JobOptions): Promise<boolean> {
    const key = cache.keyOf(url);
    const lane = options.until === "thumbnails" ? "thumbnails" : "ranking";
    const isReached = async (): Promise<boolean> =>
      stepsLeft(await cache.get(key), options, versions).length === 0;
    for (let tries = 0; !(await isReached()); tries++) {
      if (tries === TRIES) {
        log.warn("A worker's analysis did not arrive, so this process makes it. Run legible doctor");
        return local.submit(url, options);
      }
      if (!(await share({ lane, key, url, options }))) return false;
      // The notice of the last write may have been lost.
      if (!(await isReached())) cache.refresh(key);
    }
    return true;
  }

  async function upkeep(): Promise<void> {
    await jobs.touch(worker?.inHand() ?? []);
    await jobs.sweep();
    load = { size: await jobs.size(), workers: (await postgres.servers()).analysing };
    // A job's notice may have been lost, or the job dropped. It then soon is the oldest in its lane.
    for (const lane of Object.keys(LANES)) {
      let queued = 0;
      for (const { job, added, end } of [...waiting.values()].filter(({ job }) => job.lane === lane)) {
        if (added && !(await jobs.isQueued(job))) end(true);
        else if (++queued === OLDEST_CHECKED) break;
      }
    }
    worker?.wake();
  }
  let keeping: Promise<unknown> | undefined;
  function keepUp(): void {
    if (keeping || !notices.isConnected()) return;
    keeping = upkeep()
      .catch((error) => log.warn({ error }, "The shared queue could not be checked"))
      .finally(() => (keeping = undefined));
  }

  notices.on("written", cache.refresh);
  notices.on("reconnected", () => cache.refresh());
  notices.on("queued", (lane) => worker?.wake(lane));
  notices.on("done", ended);
  await postgres.join(worker !== undefined);
  const timer = setInterval(keepUp, UPKEEP_MS);
  keepUp();

  return {
    async submit(url, options) {
      // Only a web process is sure to have the library's folders.
      if (url.startsWith(libraryFiles)) return local.submit(url, options);
      if (options.until === "thumbnails" && !(await reach(url, { ...options, until: "ranked" })))
        return false;
      return reach(url, options);
    },
    size: () => load.size,
    counts: local.counts,
    async stop() {
      await worker?.stop();
      await local.stop();
      clearInterval(timer);
      await keeping;
    },
  };
}
