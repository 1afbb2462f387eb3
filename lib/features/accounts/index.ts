// Who the learner is: guests, accounts and preferences.
import type { Parts } from "@/lib/features/parts";
import { createImports, type Imports } from "@/lib/learners/imports";
import type { Learners } from "@/lib/learners/learners";
import type { Settings } from "@/lib/settings";
import { createLogins, type Logins } from "./logins";

export type { Learner } from "@/lib/learners/learners";
export type { Account, Guest } from "./logins";

type OutsideSetting = Extract<keyof Settings, `LEGIBLE_${"GITHUB" | "GOOGLE" | "OIDC"}_${string}`>;

export type Accounts = Logins &
  Pick<Learners, "load" | "erase" | "setPreferences"> &
  Pick<Imports, "merge"> & {
    allowsGuests: boolean;
    registration: Settings["LEGIBLE_REGISTRATION"];
    /** What next-auth needs. */
    auth: { secret: string; fetch: typeof fetch; settings: Pick<Settings, OutsideSetting> };
  };

export function createAccounts({ db, learners, limiters, settings, secret, web }: Parts): Accounts {
  return {
    ...createLogins(db, settings.LEGIBLE_REGISTRATION, limiters),
    load: learners.load,
    erase: learners.erase,
    setPreferences: learners.setPreferences,
    merge: createImports(db, learners).merge,
    allowsGuests: settings.LEGIBLE_GUESTS,
    registration: settings.LEGIBLE_REGISTRATION,
    auth: { secret, fetch: web.services.fetch, settings },
  };
}
