// Puts the parts together. One of these serves a whole process: the site, the JSON API or the command line.

import type { Role } from "@/lib/analysis/queue";
import type { Settings } from "@/lib/settings";
import { type Accounts, createAccounts } from "./accounts";
import { type Check, createCheck } from "./check";
import { createLibrary, type Library } from "./library";
import { createOperations, type Operations } from "./operations";
import { openParts, type Parts } from "./parts";
import { createProgress, type StudyProgress } from "./progress";
import { createReader, type Reader } from "./reader";
import { createSearch, type Search } from "./search";
import { createWords, type Words } from "./words";

/** All that an entry point sees. */
export type Legible = {
  search: Search;
  reader: Reader;
  check: Check;
  words: Words;
  progress: StudyProgress;
  accounts: Accounts;
  library: Library;
  operations: Operations;
  /** The address that learners use, and its path. */
  site: string;
  basePath: string;
  close(): Promise<void>;
};

export function legibleOf(parts: Parts): Legible {
  const { site, close } = parts;
  const library = createLibrary(parts);
  const search = createSearch(parts, library);
  const reader = createReader(parts);
  return {
    search,
    reader,
    check: createCheck(parts),
    words: createWords(parts),
    progress: createProgress(parts, { reader, search, library }),
    accounts: createAccounts(parts),
    library,
    operations: createOperations(parts),
    site,
    basePath: new URL(site).pathname.replace(/\/$/, ""),
    close,
  };
}

export const openLegible = async (settings: Settings, role: Role = "command"): Promise<Legible> =>
  legibleOf(await openParts(settings, role));
