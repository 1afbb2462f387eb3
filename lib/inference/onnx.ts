// onnxruntime-node is held at 1.23.2, its last release with a build for Intel Macs. Only child processes import it.
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import { InferenceSession, Tensor } from "onnxruntime-node";
import { once } from "@/lib/once";

export type ExternalData = { path: string; data: Uint8Array }[];

/** On macOS, this release aborts in its clean-up at `process.exit`, with a crash report. A signal skips the clean-up. */
const skipCleanUp = once(() => process.once("exit", () => process.kill(process.pid, "SIGKILL")));

/** One thread: each model runs in a process that shares the cores with others. */
export function openSession(path: string, externalData: ExternalData = []): Promise<InferenceSession> {
  if (process.platform === "darwin" && process.send) skipCleanUp();
  // An arena keeps a large model's biggest tensors for good, and saves only a twelfth of its time.
  const enableCpuMemArena = externalData.length === 0;
  return InferenceSession.create(path, {
    intraOpNumThreads: 1,
    interOpNumThreads: 1,
    externalData,
    enableCpuMemArena,
  });
}

export async function loadTokenizer(folder: string): Promise<Tokenizer> {
  const read = async (name: string): Promise<object> =>
    JSON.parse(await readFile(join(folder, name), "utf8"));
  return new Tokenizer(await read("tokenizer.json"), await read("tokenizer_config.json"));
}

/** A text's token ids, cut to a length but still ending in the end-of-text token. */
export function tokenIds(tokenizer: Tokenizer, text: string, most: number): number[] {
  const { ids } = tokenizer.encode(text.slice(0, 8 * most));
  return ids.length <= most ? ids : [...ids.slice(0, most - 1), ...ids.slice(-1)];
}

/** Rows of whole numbers as one tensor, the short ones filled with zeros. */
export function padded(rows: number[][]): Tensor {
  const width = Math.max(...rows.map((row) => row.length));
  const values = new BigInt64Array(rows.length * width);
  for (const [index, row] of rows.entries()) values.set(row.map(BigInt), index * width);
  return new Tensor("int64", values, [rows.length, width]);
}
