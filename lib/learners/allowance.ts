// Bounds what one network address stores in a day, since a new cookie is a new learner with room of their own.
import { LRUCache } from "lru-cache";
import { Refusal } from "@/lib/refusal";
import type { Limiters } from "@/lib/store/limiters";
import type { Allowance } from "./learners";

const MB = 2 ** 20;
/** Clicks, notes and settings are counted apart, so that one pupil's uploads cannot stop a class from saving them. */
const SMALL_BYTES = 32 * 1024;
const IN_MEMORY = 100_000;

export type AddressAllowance = {
  /** The learner's writes count against this address from now on. Those of a command count against none. */
  chargeTo(learnerId: string, address: string): void;
  allow: Allowance;
};

export function createAllowance(limiters: Limiters, megabytesPerDay: number): AddressAllowance {
  const megabytes = limiters("stored", { requests: megabytesPerDay, seconds: 86_400 });
  const addresses = new LRUCache<string, string>({ max: IN_MEMORY });
  /** The counter that all processes share takes whole megabytes. These are the bytes left over. */
  const uncounted = new LRUCache<string, number>({ max: IN_MEMORY });

  return {
    chargeTo: (learnerId, address) => void addresses.set(learnerId, address),
    async allow(learnerId, bytes) {
      const address = addresses.get(learnerId);
      if (address === undefined) return;
      const key = `${bytes > SMALL_BYTES ? "large" : "small"} ${address}`;
      const owed = (uncounted.get(key) ?? 0) + bytes;
      uncounted.set(key, owed % MB);
      for (let left = Math.floor(owed / MB); left > 0; left--) {
        if ((await megabytes.take(key)) === 0) continue;
        // So that the next write asks the counter too.
        uncounted.set(key, MB - 1);
        throw new Refusal("too-much-stored", (t) => t.account.tooMuchStored(megabytesPerDay), 429);
      }
    },
  };
}
