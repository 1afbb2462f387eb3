// What the features are made of. A process has one of each.
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { type Analyser, createAnalyser } from "@/lib/analysis/analyser";
import type { AnalysisCache } from "@/lib/analysis/cache";
import { createAnalysisCache } from "@/lib/analysis/cache";
import { createEngine } from "@/lib/analysis/engine";
import { openQueue } from "@/lib/analysis/open-queue";
import { createPipeline } from "@/lib/analysis/pipeline";
import type { Queue, Role } from "@/lib/analysis/queue";
import { createSenseModel } from "@/lib/analysis/sense-model";
import type { Describer } from "@/lib/analysis/steps/describer";
import { createDescriber } from "@/lib/analysis/steps/describer";
import { currentVersions } from "@/lib/analysis/versions";
import type { Glossary } from "@/lib/gloss/glossary";
import { openGlossary } from "@/lib/gloss/glossary";
import { type AddressAllowance, createAllowance } from "@/lib/learners/allowance";
import { type Crowd, createCrowd } from "@/lib/learners/crowd";
import { withWholeImports } from "@/lib/learners/imports/finish";
import { createImportPool } from "@/lib/learners/imports/pool";
import { createLearners, type Learners } from "@/lib/learners/learners";
import { moveStoredWords } from "@/lib/learners/move-stored";
import { libraryFiles } from "@/lib/providers/library-files";
import { type Settings, siteUrl } from "@/lib/settings";
import { countToday } from "@/lib/store/daily-count";
import type { Database } from "@/lib/store/database";
import type { Limiters } from "@/lib/store/limiters";
import { noLimits } from "@/lib/store/limiters";
import { cacheFiles, openStore } from "@/lib/store/open";
import { installationSecret } from "@/lib/store/secret";
import type { Store } from "@/lib/store/store";
import type { Web } from "@/lib/web/web";
import { createWeb } from "@/lib/web/web";

export type Parts = {
  settings: Settings;
  site: string;
  secret: string;
  store: Store;
  db: Database;
  limiters: Limiters;
  web: Web;
  cache: AnalysisCache;
  queue: Queue;
  analyser: Analyser;
  describer: Describer;
  crowd: Crowd;
  allowance: AddressAllowance;
  learners: Learners;
  importPool: ReturnType<typeof createImportPool>;
  glossary: Glossary;
  close(): Promise<void>;
};

export async function openParts(settings: Settings, role: Role): Promise<Parts> {
  // V8 would let garbage grow to three times the live data, which after a long import is hundreds of megabytes.
  setFlagsFromString("--heap-growing-percent=40");
  const site = siteUrl(settings);
  const store = await openStore(settings);
  const { db, postgres } = store;
  const secret = await installationSecret(db);
  await moveStoredWords(db);
  const limiters = settings.LEGIBLE_RATE_LIMIT > 0 ? store.limiters : noLimits;
  const web = createWeb(settings, limiters, libraryFiles(db, site));

  const versions = currentVersions(settings);
  const mayGenerate = async (): Promise<boolean> =>
    (await countToday(db, "pictures")) <= settings.LEGIBLE_IMAGE_DAILY_CAP;
  const describer = createDescriber(settings, web.services, mayGenerate);
  const pipeline = createPipeline(web, describer, versions);
  const files = await cacheFiles(settings, web.services.fetch);
  const cache = createAnalysisCache({
    files,
    onWritten: postgres && ((key) => postgres.notices.send("written", key)),
    maxBytes: settings.LEGIBLE_CACHE_MB * 1024 * 1024,
    policy: JSON.stringify([settings.LEGIBLE_ALLOW_HOSTS.toSorted(), settings.LEGIBLE_OFFLINE]),
  });
  const queue = await openQueue({ pipeline, cache, versions, postgres, role, settings });
  // A web process that leaves pages to the workers starts a browser only when it needs one.
  const warm = role === "web" && !settings.LEGIBLE_WEB_ANALYSES ? () => {} : pipeline.warm;
  const analyser = createAnalyser(createEngine(cache, queue, versions), { ...pipeline, warm }, web);

  const crowd = createCrowd(db);
  const allowance = createAllowance(limiters, settings.LEGIBLE_STORAGE_MB);
  const learners = withWholeImports(createLearners(store, crowd.adjustments, allowance.allow));
  const importPool = createImportPool();
  const senseModel = createSenseModel();
  if (role === "web") senseModel.warm();
  const glossary = openGlossary(join(settings.dataFolder, "dictionaries"), senseModel);

  return {
    settings,
    site,
    secret,
    store,
    db,
    limiters,
    web,
    cache,
    queue,
    analyser,
    describer,
    crowd,
    allowance,
    learners,
    importPool,
    glossary,
    async close() {
      await queue.stop();
      await Promise.all([pipeline.stop(), senseModel.stop(), importPool.stop(), cache.flush()]);
      await Promise.all([web.close(), store.close()]);
    },
  };
}
