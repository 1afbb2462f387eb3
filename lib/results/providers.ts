import type { ProviderName, ProviderProblem } from "@/lib/search/provider";
import type { Messages } from "@/messages";

export const providerMessage = (name: ProviderName, problem: ProviderProblem, t: Messages): string =>
  `${t.providerNames[name]} ${t.providerProblems[problem]}`;
