import { existsSync, readdirSync } from "node:fs";
import type { Settings } from "@/lib/settings";
import { databaseFile } from "@/lib/store/sqlite-file";

/** A mistyped `DATABASE_URL` fails by itself, but a mistyped data folder would be made. */
export const isInstalled = ({ DATABASE_URL, dataFolder }: Settings): boolean =>
  Boolean(DATABASE_URL) || existsSync(databaseFile(dataFolder));

export const isEmptyFolder = (path: string): boolean => existsSync(path) && readdirSync(path).length === 0;
