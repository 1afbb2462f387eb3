import type PQueue from "p-queue";
import { WebFailure } from "@/lib/web/failure";
import type { Tabs } from "@/lib/web/tabs";
import type { Web } from "@/lib/web/web";
import type { Analysis, JobOptions, Problem, Versions } from "../analysis";
import type { PageTasks } from "../processes/page-process";
import { couldNotLoad, type Pool } from "../processes/pool";
import type { Describer } from "./describer";
import type { HeldFiles } from "./held-files";

/** What the steps work with, and the wish that they work for. */
export type Tools = JobOptions & {
  web: Pick<Web, "fetchPage" | "fetchAsset">;
  files: HeldFiles;
  tabs: Tabs;
  renders: PQueue;
  pool: Pool<PageTasks>;
  describer: Describer;
  versions: Versions;
};

/** The bytes of a PDF. They are downloaded again only if its text was read some time ago. */
export const fileOf = ({ extract }: Analysis, { files, web, priority }: Tools): Promise<Uint8Array> =>
  files.get(extract, async () => (await web.fetchPage(extract.finalUrl, {}, priority)).body);

/** Anything but a failure of the web is a child process that would not load, threw, or ran out of time or memory. */
export function problemFrom(error: unknown): Problem {
  if (error instanceof WebFailure) return error.code;
  return couldNotLoad(error) ? "broken-install" : "too-hard";
}

/** Added to the priority of work for an answer. Bounded, so that one learner's hundreds of pages cannot keep another's waiting. */
export const AHEAD_OF_LATER_STEPS = 10_000;
