import { log } from "./log";
import { isRefusal, Refusal } from "./refusal";

type QueryError = { meta?: { driverAdapterError?: { cause?: { originalCode?: string } } } };

/** PostgreSQL's codes for a NUL character and for a key too long to index. SQLite takes both. */
const UNSTORABLE = ["22021", "54000"];

/** What to tell the person whose request failed. Faults of Legible's own are logged, and never shown in detail. */
export function asRefusal(error: unknown): Refusal {
  if (isRefusal(error)) return error;
  if (UNSTORABLE.includes((error as QueryError | null)?.meta?.driverAdapterError?.cause?.originalCode ?? ""))
    return new Refusal("bad-request", (t) =>
      t.errors.badValue("request", "holds text that cannot be stored"),
    );
  log.error({ error }, "A request failed");
  const { name, message, code } = (error ?? {}) as NodeJS.ErrnoException;
  if (/ENOSPC|disk is full|SQLITE_FULL|No space left/i.test(`${code} ${message}`)) {
    return new Refusal("disk-full", (t) => t.errors.diskFull, 507);
  }
  return /^(Prisma|DriverAdapter)/.test(name ?? "") ||
    /ECONN|^57P0|Connection terminated|connection error|timeout exceeded when trying to connect/.test(
      `${code} ${message}`,
    )
    ? new Refusal("unavailable", (t) => t.errors.unavailable, 503)
    : new Refusal("unexpected", (t) => t.errors.unexpected, 500);
}

export const errorJson = ({ code, message }: Refusal): { error: { code: string; message: string } } => ({
  error: { code, message },
});
