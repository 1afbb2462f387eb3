import { randomBytes, randomUUID } from "node:crypto";
import { storable } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import type { Settings } from "@/lib/settings";
import type { Database } from "@/lib/store/database";
import type { Limiter, Limiters } from "@/lib/store/limiters";
import { MAX_NAME, MAX_PASSWORD, MIN_PASSWORD } from "./client";
import { hashPassword, isPassword } from "./passwords";

const NAME = new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._@+'-]{1,${MAX_NAME - 1}}$`, "u");
const QUARTER_HOUR = 900;

export type Account = {
  login: string;
  name: string;
  learnerId: string;
  sessionEpoch: number;
  hasPassword: boolean;
};

/** Who is at the keyboard: their guest's id, their network address, and any invitation that they hold. */
export type Guest = { guestId: string; address: string; invitation?: string };

export type Logins = {
  /** The guest's answers become the account's. */
  signUp(name: string, password: string, guest: Guest): Promise<Account>;
  signIn(name: string, password: string, address: string): Promise<Account>;
  /** For a person whom GitHub, Google or an OIDC server vouches for. Their first time is a sign-up. */
  signInWith(login: string, name: string, guest: Guest): Promise<Account>;
  /** Null once the account is deleted or its password has changed. */
  ofSession(learnerId: string, sessionEpoch: number): Promise<Account | null>;
  changePassword(account: Account, old: string, password: string, address: string): Promise<void>;
  /** These three are the operator's. The first two return a new random password. */
  add(name: string): Promise<string>;
  resetPassword(name: string): Promise<string>;
  invite(uses: number): Promise<string>;
};

const tidy = (name: string): string => storable(name).normalize("NFKC").trim().replace(/\s+/g, " ");
const loginOf = (name: string): string =>
  `password:${tidy(name)
    .slice(0, MAX_NAME + 1)
    .toLowerCase()}`;
const randomCode = (): string => randomBytes(9).toString("base64url");

function asAccount({
  passwordHash,
  ...account
}: Omit<Account, "hasPassword"> & { passwordHash: string | null }): Account {
  return { ...account, hasPassword: passwordHash !== null };
}

function hashOfNew(password: string): Promise<string> {
  if (password.length < MIN_PASSWORD || password.length > MAX_PASSWORD) {
    throw new Refusal("bad-password", (t) => t.account.badPassword(MIN_PASSWORD, MAX_PASSWORD));
  }
  return hashPassword(password);
}

async function withPassword(
  name: string,
  password: string,
): Promise<{ login: string; name: string; passwordHash: string }> {
  if (!NAME.test(tidy(name))) throw new Refusal("bad-name", (t) => t.account.badName(MAX_NAME));
  return { login: loginOf(name), name: tidy(name), passwordHash: await hashOfNew(password) };
}

export function createLogins(
  db: Database,
  registration: Settings["LEGIBLE_REGISTRATION"],
  limiters: Limiters,
): Logins {
  // Counting by name and address together means that a stranger cannot lock the owner out so easily.
  const guessesHere = limiters("guess-here", { requests: 10, seconds: QUARTER_HOUR });
  const guessesAnywhere = limiters("guess", { requests: 50, seconds: QUARTER_HOUR });
  const fromAddress = limiters("account", { requests: 500, seconds: QUARTER_HOUR });

  async function spend(...turns: [Limiter, string][]): Promise<void> {
    for (const [limiter, key] of turns) {
      if (await limiter.take(key))
        throw new Refusal("too-many-attempts", (t) => t.account.tooManyAttempts, 429);
    }
  }

  async function create(
    data: { login: string; name: string; passwordHash?: string },
    guest?: Guest,
  ): Promise<Account> {
    if (guest && registration === "closed") throw new Refusal("closed", (t) => t.account.closed, 403);
    const id = randomUUID();
    try {
      return await db.$transaction(async (tx) => {
        if (guest && registration === "invite") {
          const { count } = await tx.invitation.updateMany({
            where: { code: storable(guest.invitation ?? "").trim(), usesLeft: { gt: 0 } },
            data: { usesLeft: { decrement: 1 } },
          });
          if (count === 0) throw new Refusal("bad-invitation", (t) => t.account.badInvitation, 403);
        }
        // The guest's rows move to a new id, so the guest's cookie no longer opens them.
        const moved = await tx.learner.updateMany({ where: { id: guest?.guestId ?? id }, data: { id } });
        if (moved.count === 0) await tx.learner.create({ data: { id } });
        return asAccount(await tx.account.create({ data: { ...data, learnerId: id } }));
      });
    } catch (error) {
      const isRepeat = (error as { code?: string }).code === "P2002";
      throw isRepeat ? new Refusal("name-taken", (t) => t.account.nameTaken, 409) : error;
    }
  }

  async function signIn(name: string, password: string, address: string): Promise<Account> {
    const login = loginOf(name);
    await spend([fromAddress, address], [guessesHere, `${address} ${login}`], [guessesAnywhere, login]);
    const account = await db.account.findUnique({ where: { login } });
    if (!(await isPassword(password.slice(0, MAX_PASSWORD), account?.passwordHash)) || !account) {
      throw new Refusal("wrong-password", (t) => t.account.wrongPassword, 401);
    }
    await Promise.all([guessesHere.reset(`${address} ${login}`), guessesAnywhere.reset(login)]);
    return asAccount(account);
  }

  async function setPassword(login: string, password: string): Promise<boolean> {
    const data = { passwordHash: await hashOfNew(password), sessionEpoch: { increment: 1 } };
    return (await db.account.updateMany({ where: { login }, data })).count > 0;
  }

  return {
    async signUp(name, password, guest) {
      await spend([fromAddress, guest.address]);
      return create(await withPassword(name, password), guest);
    },
    signIn,
    async signInWith(login, name, guest) {
      const account = await db.account.findUnique({ where: { login } });
      return account ? asAccount(account) : create({ login, name: tidy(name).slice(0, MAX_NAME) }, guest);
    },
    async ofSession(learnerId, sessionEpoch) {
      const account = await db.account.findUnique({ where: { learnerId } });
      return account?.sessionEpoch === sessionEpoch ? asAccount(account) : null;
    },
    async changePassword(account, old, password, address) {
      // An outside account may share its shown name with someone's password account.
      if (!account.hasPassword) throw new Refusal("wrong-password", (t) => t.account.wrongPassword, 401);
      await signIn(account.name, old, address);
      await setPassword(account.login, password);
    },
    async add(name) {
      const password = randomCode();
      await create(await withPassword(name, password));
      return password;
    },
    async resetPassword(name) {
      const password = randomCode();
      if (await setPassword(loginOf(name), password)) return password;
      throw new Refusal("no-account", `No account with a password is named ${name}.`, 404);
    },
    invite: async (uses) =>
      (await db.invitation.create({ data: { code: randomCode(), usesLeft: uses } })).code,
  };
}
