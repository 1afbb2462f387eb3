import { type Hit, ProviderFailure, type ProviderProblem } from "@/lib/providers/provider";
import { remoteProviders } from "@/lib/providers/remote";
import type { ProviderName, Settings } from "@/lib/settings";
import { noLimits } from "@/lib/store/limiters";
import { serviceClient } from "@/lib/web/web";
import { providerNames, providerProblems } from "@/messages/en/problems";

const QUERY = "water";

export type Trial = { hits: Hit[]; problem?: ProviderProblem; outcome: string };

/** One real search with these settings. `outcome` follows the provider's name. */
export async function tryProvider(settings: Settings, name: ProviderName): Promise<Trial> {
  const client = serviceClient(settings);
  try {
    const provider = remoteProviders(settings, client, noLimits).find((remote) => remote.name === name);
    if (!provider) throw new Error(`${providerNames[name]} is not set up.`);
    const { hits } = await provider.search(QUERY, 1);
    return { hits, outcome: `${hits.length} results for "${QUERY}"` };
  } catch (error) {
    if (!(error instanceof ProviderFailure)) throw error;
    return { hits: [], problem: error.code, outcome: providerProblems[error.code] };
  } finally {
    await client.close();
  }
}
