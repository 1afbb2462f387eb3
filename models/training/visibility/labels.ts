import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";

/** The model-labelled rating of each sample page, from 1 to 5. See RUBRIC.md. */
export function readRatings(): Map<string, number> {
  const csv = readFileSync(join(import.meta.dirname, "labels.csv"));
  const rows = parse<{ id: string; rating: string }>(csv, { columns: true });
  return new Map(rows.map(({ id, rating }) => [id, Number(rating)]));
}
