// The cache in a bucket of an S3-compatible store.
import { AwsV4Signer } from "aws4fetch";
import { getElementsByTagName, textContent } from "domutils";
import { parseDocument } from "htmlparser2";
import type { FileStore, StoredFile } from "./files";

const TIMEOUT_MS = 10_000;

export type Bucket = { url: string; accessKeyId: string; secretAccessKey: string; region: string };

type Xml = Parameters<typeof getElementsByTagName>[1];

const field = (name: string, xml: Xml): string => textContent(getElementsByTagName(name, xml));

export function bucketStore({ url: bucket, ...access }: Bucket, fetch: typeof globalThis.fetch): FileStore {
  /** Null when there is no such file. */
  async function ask(method: string, path: string, bytes?: Uint8Array): Promise<Buffer | null> {
    const body = bytes as BodyInit | undefined;
    const request = { ...access, service: "s3", method, url: bucket + path, body };
    const { url, headers } = await new AwsV4Signer(request).sign();
    const signal = AbortSignal.timeout(TIMEOUT_MS);
    const response = await fetch(url, { method, headers: [...headers], body, signal });
    const reply = Buffer.from(await response.arrayBuffer());
    if (response.ok) return reply;
    if (response.status === 404 && method !== "PUT") return null;
    const code = field("Code", parseDocument(reply.toString(), { xmlMode: true }));
    throw Object.assign(new Error(`the store answered ${response.status} ${code}`), { code });
  }

  return {
    read: (name) => ask("GET", `/${name}`),
    write: async (name, bytes) => void (await ask("PUT", `/${name}`, bytes)),
    remove: async (name) => void (await ask("DELETE", `/${name}`)),
    async list() {
      const files: StoredFile[] = [];
      let next = "";
      do {
        const from = next && `&continuation-token=${encodeURIComponent(next)}`;
        const reply = await ask("GET", `?list-type=2${from}`);
        const page = parseDocument(reply?.toString() ?? "", { xmlMode: true });
        for (const file of getElementsByTagName("Contents", page)) {
          const writtenAt = Date.parse(field("LastModified", file));
          files.push({ name: field("Key", file), size: Number(field("Size", file)), writtenAt });
        }
        next = field("NextContinuationToken", page);
      } while (next);
      return files;
    },
  };
}
