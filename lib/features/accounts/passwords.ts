import { randomBytes, scrypt, timingSafeEqual } from "node:crypto";
import PQueue from "p-queue";

/** One of OWASP's settings for scrypt: 32 MB a hash. Each hash stores its own, so these can be raised. */
const COST = { N: 2 ** 15, r: 8, p: 3 };
const KEY_BYTES = 32;

// Hashes share Node's few I/O threads, which a class signing in together would otherwise fill.
const hashing = new PQueue({ concurrency: 2 });

function derive(password: string, salt: Buffer, cost: typeof COST): Promise<Buffer> {
  const options = { ...cost, maxmem: 256 * cost.N * cost.r };
  return hashing.add(
    () =>
      new Promise<Buffer>((resolve, reject) => {
        scrypt(password.normalize("NFKC"), salt, KEY_BYTES, options, (error, key) =>
          error ? reject(error) : resolve(key),
        );
      }),
  );
}

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16);
  const key = await derive(password, salt, COST);
  return ["scrypt", COST.N, COST.r, COST.p, salt.toString("base64"), key.toString("base64")].join("$");
}

/** Takes as long with no hash as with one, so that timing does not tell which names exist. */
export async function isPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [, N, r, p, salt = "", key = ""] = hash?.split("$") ?? [];
  const cost = hash ? { N: Number(N), r: Number(r), p: Number(p) } : COST;
  const derived = await derive(password, Buffer.from(salt, "base64"), cost);
  return Boolean(hash) && timingSafeEqual(derived, Buffer.from(key, "base64"));
}

/** It never starts with "-", which a command would take for an option. */
export const randomCode = (): string => randomBytes(9).toString("base64url").replace(/^-/, "_");
