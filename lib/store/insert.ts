import { join, raw, sqltag as sql } from "@prisma/client/runtime/client";
import type { Table, Transaction } from "./database";

const ROWS_PER_STATEMENT = 1000;

/** Prisma's `createMany` takes several times the time and memory. All rows must have the same columns. */
export async function insertRows(
  to: Transaction,
  table: Table,
  rows: Record<string, unknown>[],
): Promise<void> {
  const columns = Object.keys(rows[0] ?? {});
  const target = raw(`"${table}" (${columns.map((column) => `"${column}"`)})`);
  for (let at = 0; at < rows.length; at += ROWS_PER_STATEMENT) {
    // libSQL frees a statement's memory only between turns of the event loop.
    if (at > 0) await new Promise(setImmediate);
    const values = rows
      .slice(at, at + ROWS_PER_STATEMENT)
      .map((row) => sql`(${join(columns.map((column) => row[column]))})`);
    await to.$executeRaw`INSERT INTO ${target} VALUES ${join(values)}`;
  }
}
