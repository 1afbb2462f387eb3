import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { shippedPath } from "@/lib/paths";
import { Refusal } from "@/lib/refusal";

/** The SQL of each migration, in order. A database's format is how many of them it has had. */
export function shippedMigrations(dialect: "sqlite" | "postgresql"): string[] {
  const folder = shippedPath("prisma/migrations", dialect);
  return readdirSync(folder)
    .sort()
    .map((file) => readFileSync(join(folder, file), "utf8"));
}

export function migrationsAfter(format: number, migrations: string[]): string[] {
  if (format <= migrations.length) return migrations.slice(format);
  throw new Refusal(
    "newer-database",
    `This database was made by a newer Legible (format ${format}; this one knows ${migrations.length}). ` +
      "It was left as it is. Upgrade Legible to open it.",
  );
}
