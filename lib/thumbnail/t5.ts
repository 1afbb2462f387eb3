import { join } from "node:path";
import { type InferenceSession, Tensor } from "onnxruntime-node";
import { SUMMARY_MODEL } from "@/lib/inference/model-files";
import { loadTokenizer, openSession, padded, tokenIds } from "@/lib/inference/onnx";
import { shippedPath } from "@/lib/paths";
import { readWeights } from "./t5-weights";

/** T5's answer to each of some requests. */
export type Write = (requests: string[]) => Promise<string[]>;

/** Larger batches take more memory and are no faster. */
const LARGEST_BATCH = 4;
const MOST_SOURCE_TOKENS = 160;
const MOST_NEW_TOKENS = 36;
const [START, END, UNKNOWN] = [0, 1, 2];
const [HEADS, HEAD_SIZE] = [6, 64];

type Tensors = Record<string, Tensor>;

/** The likeliest token that does not repeat a run of three: small models fall into loops. */
function nextToken(logits: Float32Array, written: number[]): number {
  logits[UNKNOWN] = -Infinity;
  for (let at = 2; at < written.length; at++) {
    const repeats = written[at - 2] === written.at(-2) && written[at - 1] === written.at(-1);
    if (repeats) logits[written[at] as number] = -Infinity;
  }
  let best = END;
  for (let token = END; token < logits.length; token++) {
    if ((logits[token] as number) > (logits[best] as number)) best = token;
  }
  return best;
}

function emptyCache(decoder: InferenceSession, batch: number): Tensors {
  const names = decoder.inputNames.filter((name) => name.startsWith("past."));
  const shapeOf = (name: string): number[] =>
    name.includes("keys") ? [batch, HEADS, HEAD_SIZE, 0] : [batch, HEADS, 0, HEAD_SIZE];
  return Object.fromEntries(names.map((name) => [name, new Tensor("float32", [], shapeOf(name))]));
}

function keepRows(tensors: Tensors, rows: number[]): Tensors {
  const keep = ({ data, dims: [batch = 1, ...rest] }: Tensor): Tensor => {
    const size = data.length / batch;
    const kept = new Float32Array(rows.length * size);
    for (const [to, from] of rows.entries()) {
      kept.set((data as Float32Array).subarray(from * size, (from + 1) * size), to * size);
    }
    return new Tensor("float32", kept, [rows.length, ...rest]);
  };
  return Object.fromEntries(Object.entries(tensors).map(([name, tensor]) => [name, keep(tensor)]));
}

/** Greedy decoding with a key-value cache. A row leaves the batch when it ends. */
async function decode(decoder: InferenceSession, source: Tensors, batch: number): Promise<number[][]> {
  const answers = Array.from({ length: batch }, () => [START]);
  let unfinished = answers;
  let state = { ...source, ...emptyCache(decoder, batch) };
  for (let step = 0; step < MOST_NEW_TOKENS && unfinished.length > 0; step++) {
    const tokens = padded(unfinished.map((answer) => answer.slice(-1)));
    const { logits, ...cache } = await decoder.run({ ...state, tokens });
    for (const [name, tensor] of Object.entries(cache)) state[name.replace("next", "past")] = tensor;
    const scores = logits?.data as Float32Array;
    const width = scores.length / unfinished.length;
    for (const [row, answer] of unfinished.entries()) {
      answer.push(nextToken(scores.subarray(row * width, (row + 1) * width), answer));
    }
    const rows = [...unfinished.keys()].filter((row) => unfinished[row]?.at(-1) !== END);
    if (rows.length < unfinished.length) state = keepRows(state, rows);
    unfinished = unfinished.filter((answer) => answer.at(-1) !== END);
  }
  return answers;
}

export async function loadT5(modelsFolder: string): Promise<Write> {
  const folder = join(modelsFolder, SUMMARY_MODEL);
  const tokenizer = await loadTokenizer(folder);
  const weights = await readWeights(join(folder, "model.safetensors"));
  const encoder = await openSession(shippedPath("models", "t5", "encoder.onnx"), weights);
  const decoder = await openSession(shippedPath("models", "t5", "decoder.onnx"), weights);
  return async (requests) => {
    const answers: number[][] = [];
    for (let start = 0; start < requests.length; start += LARGEST_BATCH) {
      const batch = requests.slice(start, start + LARGEST_BATCH);
      const tokens = padded(batch.map((request) => tokenIds(tokenizer, request, MOST_SOURCE_TOKENS)));
      answers.push(...(await decode(decoder, await encoder.run({ tokens }), batch.length)));
    }
    return answers.map((answer) => tokenizer.decode(answer, { skip_special_tokens: true }).trim());
  };
}
