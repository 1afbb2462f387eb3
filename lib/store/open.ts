import type { Settings } from "@/lib/settings";
import { type FileStore, folderStore } from "./files";
import type { Store } from "./store";

/** Opens the database and brings it to this release's format. Only the driver that is needed is loaded. */
export async function openStore(where: { DATABASE_URL?: string; dataFolder: string }): Promise<Store> {
  return where.DATABASE_URL
    ? (await import("./postgres")).openPostgres(where.DATABASE_URL)
    : (await import("./sqlite")).openSqlite(where.dataFolder);
}

export async function cacheFiles(settings: Settings, fetch: typeof globalThis.fetch): Promise<FileStore> {
  if (!settings.LEGIBLE_S3_URL) return folderStore(settings.cacheFolder);
  const bucket = {
    url: settings.LEGIBLE_S3_URL,
    accessKeyId: settings.LEGIBLE_S3_KEY_ID as string,
    secretAccessKey: settings.LEGIBLE_S3_SECRET as string,
    region: settings.LEGIBLE_S3_REGION,
  };
  return (await import("./s3")).bucketStore(bucket, fetch);
}
