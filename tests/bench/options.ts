import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    searxng: { type: "string" },
    lute: { type: "string" },
    released: { type: "string" },
    port: { type: "string", default: "8920" },
    rounds: { type: "string", default: "7" },
    seed: { type: "string", default: String(Date.now() % 1e6) },
  },
});

/** `port` is the test web's, which a SearXNG peer must be set to search. The seed picks the queries and texts. */
export const options = {
  ...values,
  rounds: Number(values.rounds),
  seed: Number(values.seed),
  names: positionals,
};
