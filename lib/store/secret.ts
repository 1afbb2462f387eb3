import { randomBytes } from "node:crypto";
import type { Database } from "./database";

/** The installation's own secret, made on first use. It signs sessions and picture addresses. */
export async function installationSecret(db: Database): Promise<string> {
  const where = { name: "secret" };
  // Reading first lets Legible start on a full disk.
  const { value } =
    (await db.setting.findUnique({ where })) ??
    (await db.setting.upsert({
      where,
      create: { ...where, value: randomBytes(32).toString("base64url") },
      update: where,
    }));
  return value;
}
