import type PQueue from "p-queue";
import { WebFailure } from "@/lib/web/failure";
import type { Tabs } from "@/lib/web/tabs";
import type { Web } from "@/lib/web/web";
import type { JobOptions, Problem, Versions } from "../analysis";
import type { PageTasks } from "../processes/page-process";
import { couldNotLoad, type Pool } from "../processes/pool";
import type { Describer } from "./describer";

/** What the steps work with, and the wish that they work for. */
export type Tools = JobOptions & {
  web: Pick<Web, "fetchPage" | "fetchAsset">;
  tabs: Tabs;
  renders: PQueue;
  pool: Pool<PageTasks>;
  describer: Describer;
  versions: Versions;
};

/** Anything but a failure of the web is a child process that would not load, threw, or ran out of time or memory. */
export function problemFrom(error: unknown): Problem {
  if (error instanceof WebFailure) return error.code;
  return couldNotLoad(error) ? "broken-install" : "too-hard";
}
