// The hub models for training, evaluation and tests, and a cache of what they computed.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { fetchModels } from "@/lib/inference/model-files";
import { THUMBNAIL_VERSION } from "@/lib/thumbnail/types";

export async function hubModelsFolder(): Promise<string> {
  const folder = process.env.LEGIBLE_MODELS_DIR || join(tmpdir(), "legible-models");
  await fetchModels({ folder, fetch });
  return folder;
}

/** Keeps a model's results in the temp folder between runs, until THUMBNAIL_VERSION changes. */
export function cached<Input, Output>(
  name: string,
  compute: (input: Input) => Promise<Output>,
): (input: Input) => Promise<Output> {
  const path = join(tmpdir(), "legible-thumbnail-cache", `${name}-${THUMBNAIL_VERSION}`);
  const results: Map<string, Output> = existsSync(path) ? deserialize(readFileSync(path)) : new Map();
  const known = results.size;
  process.on("exit", () => {
    mkdirSync(dirname(path), { recursive: true });
    if (results.size > known) writeFileSync(path, serialize(results));
  });
  return async (input) => {
    const key = createHash("sha256").update(JSON.stringify(input)).digest("base64");
    if (!results.has(key)) results.set(key, await compute(input));
    return results.get(key) as Output;
  };
}
