import { backupTo, restoreFrom } from "@/lib/features/operations/backup";
import { readSettings } from "@/lib/settings";
import { print } from "./output";

const asCommand =
  (work: typeof backupTo) =>
  (file: string, { replace }: { replace?: boolean }): Promise<void> =>
    work(file, { settings: readSettings(process.env), replace, tell: print });

export const backupCommand = asCommand(backupTo);
export const restoreCommand = asCommand(restoreFrom);
