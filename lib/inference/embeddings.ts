import { join } from "node:path";
import { EMBEDDING_MODEL } from "./model-files";
import { loadTokenizer, openSession, padded, tokenIds } from "./onnx";
import { blend } from "./vectors";

/** A text's meaning, as a vector of length 1. */
export type Embed = (text: string) => Promise<Float32Array>;

const MOST_TOKENS = 96;
const DIMENSIONS = 384;

export async function loadEmbedder(modelsFolder: string): Promise<Embed> {
  const folder = join(modelsFolder, EMBEDDING_MODEL);
  const tokenizer = await loadTokenizer(folder);
  const session = await openSession(join(folder, "onnx", "model_quantized.onnx"));
  // One text a run: this model scales its numbers per batch, so a vector would depend on its neighbours.
  return async (text) => {
    const ids = tokenIds(tokenizer, text, MOST_TOKENS);
    const { last_hidden_state } = await session.run({
      input_ids: padded([ids]),
      attention_mask: padded([ids.map(() => 1)]),
      token_type_ids: padded([ids.map(() => 0)]),
    });
    const states = last_hidden_state?.data as Float32Array;
    return blend(ids.map((_, token) => states.subarray(token * DIMENSIONS, (token + 1) * DIMENSIONS)));
  };
}
