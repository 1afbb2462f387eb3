import { join } from "node:path";
import { CROSS_ENCODER_MODEL } from "./model-files";
import { loadTokenizer, openSession, padded, tokenIds } from "./onnx";

/** How well a passage answers a query, as a logit from about −11 to 11. */
export type CrossEncoder = (query: string, passage: string) => Promise<number>;

const MOST_QUERY_TOKENS = 48;
const MOST_PASSAGE_TOKENS = 128;

export async function loadCrossEncoder(modelsFolder: string): Promise<CrossEncoder> {
  const folder = join(modelsFolder, CROSS_ENCODER_MODEL);
  const tokenizer = await loadTokenizer(folder);
  const session = await openSession(join(folder, "onnx", "model_quint8_avx2.onnx"));

  // One pair a run: this model scales its numbers per batch, so a score would depend on its neighbours.
  return async (query, passage) => {
    const first = tokenIds(tokenizer, query, MOST_QUERY_TOKENS);
    const ids = [...first, ...tokenIds(tokenizer, passage, MOST_PASSAGE_TOKENS).slice(1)];
    const { logits } = await session.run({
      input_ids: padded([ids]),
      attention_mask: padded([ids.map(() => 1)]),
      token_type_ids: padded([ids.map((_, at) => Number(at >= first.length))]),
    });
    return logits?.data[0] as number;
  };
}
