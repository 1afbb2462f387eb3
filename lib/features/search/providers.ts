import type { ProviderProblem } from "@/lib/providers/provider";
import type { ProviderName } from "@/lib/settings";
import type { Messages } from "@/messages";

export const providerMessage = (name: ProviderName, problem: ProviderProblem, t: Messages): string =>
  `${t.providerNames[name]} ${t.providerProblems[problem]}`;
