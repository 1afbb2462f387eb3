import { randomBytes } from "node:crypto";
import type { Database } from "./database";

/** The installation's own secret, made on first use. It signs sessions and picture addresses. */
export async function installationSecret(db: Database): Promise<string> {
  const { value } = await db.setting.upsert({
    where: { name: "secret" },
    create: { name: "secret", value: randomBytes(32).toString("base64url") },
    update: { name: "secret" },
  });
  return value;
}
