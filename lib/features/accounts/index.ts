// Who the learner is: guests, accounts and preferences.

import { createHmac } from "node:crypto";
import type { Parts } from "@/lib/features/parts";
import type { AddressAllowance } from "@/lib/learners/allowance";
import { dropAbandonedImports } from "@/lib/learners/imports/records";
import type { Learners } from "@/lib/learners/learners";
import type { Settings } from "@/lib/settings";
import { createGuests, type Guests } from "./guests";
import { createInvitations, type Invitations } from "./invitations";
import { createLogins, type Logins } from "./logins";
import { createSessions, type Sessions } from "./sessions";

export type { Holdings } from "@/lib/learners/holdings";
export type { Learner } from "@/lib/learners/learners";
export type { Account, Applicant } from "./logins";
export type { SessionClaims } from "./sessions";

type OutsideSetting = Extract<keyof Settings, `LEGIBLE_${"GITHUB" | "GOOGLE" | "OIDC"}_${string}`>;

export type Accounts = Logins &
  Pick<Learners, "load" | "erase" | "setPreferences"> &
  Pick<Guests, "holdings" | "merge" | "seen"> &
  Pick<AddressAllowance, "chargeTo"> & {
    sessions: Sessions;
    invitations: Invitations;
    /** Stands for the learner in their pages. The id cannot be had from it. */
    tagOf(learnerId: string): string;
    /** Removes the sessions and guests that no cookie can open any more, and uploads that were never confirmed. */
    removeExpired(): Promise<void>;
    allowsGuests: boolean;
    registration: Settings["LEGIBLE_REGISTRATION"];
    /** What next-auth needs. */
    auth: { secret: string; fetch: typeof fetch; settings: Pick<Settings, OutsideSetting> };
  };

export function createAccounts({
  db,
  learners,
  allowance,
  limiters,
  settings,
  secret,
  web,
}: Parts): Accounts {
  const [guests, sessions] = [createGuests(db, learners), createSessions(db)];
  return {
    ...createLogins(db, learners, settings.LEGIBLE_REGISTRATION, limiters),
    ...guests,
    load: learners.load,
    erase: learners.erase,
    setPreferences: learners.setPreferences,
    chargeTo: allowance.chargeTo,
    sessions,
    invitations: createInvitations(db),
    tagOf: (learnerId) =>
      createHmac("sha256", secret).update(`tag ${learnerId}`).digest("base64url").slice(0, 22),
    async removeExpired() {
      await sessions.removeExpired();
      await guests.removeExpired();
      await dropAbandonedImports(db);
    },
    allowsGuests: settings.LEGIBLE_GUESTS,
    registration: settings.LEGIBLE_REGISTRATION,
    auth: { secret, fetch: web.services.fetch, settings },
  };
}
