// Puts the parts together. One of these serves a whole process: the site, the JSON API or the command line.
import { join } from "node:path";
import { type Accounts, createAccounts } from "./accounts/accounts";
import { type Picture, picturesOf } from "./analysis/analysis";
import { createAnalysisCache } from "./analysis/cache";
import { createEngine } from "./analysis/engine";
import { createPipeline, type Pipeline } from "./analysis/pipeline";
import { openQueue, type Queue, type Role } from "./analysis/queue";
import { createDescriber, type Describer } from "./analysis/steps/describer";
import { currentVersions } from "./analysis/versions";
import { createLearning, type Learning } from "./learners/learning";
import { libraryFiles } from "./library/files";
import { createLibrary, type Library } from "./library/library";
import { textReader } from "./library/text-reader";
import { createReadingRoom, type ReadingRoom } from "./reader/reading";
import type { PictureUrl } from "./results/json";
import { createPages, type Pages } from "./results/pages";
import { createSearch, type Search } from "./results/search";
import { createLister } from "./search/listing";
import { remoteProviders } from "./search/remote";
import { type Settings, siteUrl } from "./settings";
import { countToday } from "./store/daily-count";
import { type Database, openStore } from "./store/database";
import { cacheFiles, type FileStore } from "./store/files";
import { type Limiters, noLimits } from "./store/limiters";
import { installationSecret } from "./store/secret";
import { type Glossary, openGlossary } from "./vocabulary/gloss/glossary";
import { createWeb, type LocalFiles, type Web } from "./web/web";

export type Legible = Learning & {
  settings: Settings;
  site: string;
  secret: string;
  db: Database;
  /** False while PostgreSQL is known to be away. */
  isDatabaseUp(): boolean;
  cacheFiles: FileStore;
  queue: Queue;
  /** Limits on readers, which a setting can turn off. */
  limiters: Limiters;
  web: Web;
  pipeline: Pipeline;
  describer: Describer;
  library: Library;
  libraryFile: LocalFiles;
  glossary: Glossary;
  search: Search;
  pages: Pages;
  reading: ReadingRoom;
  accounts: Accounts;
  /** From the site's root. `picture` answers for it. */
  picturePath: PictureUrl;
  picture(key: string, name: string): Promise<Picture | undefined>;
  close(): Promise<void>;
};

export async function openLegible(settings: Settings, role: Role = "command"): Promise<Legible> {
  const site = siteUrl(settings);
  const store = await openStore(settings);
  const { db, postgres } = store;
  const secret = await installationSecret(db);
  const limiters = settings.LEGIBLE_RATE_LIMIT > 0 ? store.limiters : noLimits;
  const libraryFile = libraryFiles(db, site);
  const web = createWeb(settings, limiters, libraryFile);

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
  const engine = createEngine(cache, queue, versions);
  const pages = createPages(engine, pipeline, web);

  const library = createLibrary(db, site, textReader(pages));
  const providers = [library.provider, ...remoteProviders(settings, web.services, limiters)];
  const glossary = openGlossary(join(settings.dataFolder, "dictionaries"));
  const learning = createLearning(db, pipeline.pages);

  return {
    ...learning,
    settings,
    site,
    secret,
    db,
    isDatabaseUp: () => postgres?.notices.isConnected() ?? true,
    cacheFiles: files,
    queue,
    limiters,
    web,
    // A web process that leaves pages to the workers starts a browser only when it needs one.
    pipeline: role === "web" && !settings.LEGIBLE_WEB_ANALYSES ? { ...pipeline, warm() {} } : pipeline,
    describer,
    library,
    libraryFile,
    glossary,
    search: createSearch(createLister(providers, library.samples), engine, settings.providers),
    pages,
    reading: createReadingRoom({ db, learners: learning.learners, pages, pool: pipeline.pages, glossary }),
    accounts: createAccounts(db, settings.LEGIBLE_REGISTRATION, limiters),
    picturePath: ({ url }, { name }) => `/pictures/${cache.keyOf(url)}/${name}`,
    async picture(key, name) {
      const analysis = /^[0-9a-f]{32}$/.test(key) ? await cache.get(key) : undefined;
      return analysis && picturesOf(analysis).find((picture) => picture.name === name);
    },
    async close() {
      await queue.stop();
      await Promise.all([pipeline.stop(), cache.flush()]);
      await Promise.all([web.close(), store.close()]);
    },
  };
}
