import { summarization } from "@huggingface/inference";
import type { Summary, Window } from "./candidates";
import { createService, type ServiceOptions, type ServiceOutcome } from "./service";

const MODEL = { model: "facebook/bart-large-cnn", provider: "hf-inference" } as const;
const TIMEOUT_MS = 10_000;
const LONGEST_SUMMARY = 400;

export type HubSummariser = (windows: Window[]) => Promise<ServiceOutcome<Summary[]>>;

/** Has Hugging Face write the summaries, at one call a window. Make one per process: it holds the limits. */
export function createHubSummariser(options: ServiceOptions & { hfToken: string }): HubSummariser {
  const service = createService(options, TIMEOUT_MS);
  const parameters = {
    truncation: "longest_first" as const,
    generate_parameters: { min_length: 8, max_length: 40 },
  };
  return async (windows) => {
    const summaries: Summary[] = [];
    for (const window of windows) {
      const request = { ...MODEL, accessToken: options.hfToken, inputs: window.text, parameters };
      const outcome = await service((fetch) => summarization(request, { fetch, retry_on_error: false }));
      if (outcome.problem) return outcome;
      summaries.push({ text: outcome.value.summary_text.slice(0, LONGEST_SUMMARY), window });
    }
    return { value: summaries, problem: null };
  };
}
