// Keeps a PDF's bytes for a moment after its text is read, so that drawing it takes no second download.
import { LRUCache } from "lru-cache";
import { MAX_UPLOAD_MB } from "@/lib/limits";
import type { Analysis } from "../analysis";

const LIFE_MS = 30_000;

type Extracted = Pick<Analysis["extract"], "finalUrl" | "bodyHash">;
type Download = () => Promise<Uint8Array>;

export type HeldFiles = {
  hold(extracted: Extracted, body: Uint8Array): void;
  get(extracted: Extracted, download: Download): Promise<Uint8Array>;
};

export function createHeldFiles(): HeldFiles {
  const files = new LRUCache<string, Uint8Array, Download>({
    maxSize: MAX_UPLOAD_MB * 2 ** 20,
    sizeCalculation: ({ length }) => length || 1,
    ttl: LIFE_MS,
    ttlAutopurge: true,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: download }) => download(),
  });
  const keyOf = ({ finalUrl, bodyHash }: Extracted): string => `${bodyHash} ${finalUrl}`;
  return {
    hold: (extracted, body) => void files.set(keyOf(extracted), body),
    get: (extracted, download) => files.forceFetch(keyOf(extracted), { context: download }),
  };
}
