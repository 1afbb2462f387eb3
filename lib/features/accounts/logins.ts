import { randomUUID } from "node:crypto";
import { storable } from "@/lib/input";
import type { Learners } from "@/lib/learners/learners";
import { Refusal } from "@/lib/refusal";
import type { Settings } from "@/lib/settings";
import type { Database } from "@/lib/store/database";
import type { Limiter, Limiters } from "@/lib/store/limiters";
import { MAX_NAME, MAX_PASSWORD, MIN_PASSWORD } from "./client";
import { spendInvitation } from "./invitations";
import { hashPassword, isPassword, randomCode } from "./passwords";

const NAME = new RegExp(`^[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} ._@+'-]{1,${MAX_NAME - 1}}$`, "u");
const QUARTER_HOUR = 900;

export type Account = {
  login: string;
  name: string;
  learnerId: string;
  sessionEpoch: number;
  hasPassword: boolean;
};

/** Someone who asks for an account: their network address, and any invitation that they hold. */
export type Applicant = { address: string; invitation?: string };

export type Logins = {
  /** The account starts empty. */
  signUp(name: string, password: string, applicant: Applicant): Promise<Account>;
  signIn(name: string, password: string, address: string): Promise<Account>;
  /** For a person whom GitHub, Google or an OIDC server vouches for. Their first time is a sign-up. */
  signInWith(login: string, name: string, applicant: Applicant): Promise<Account>;
  /** Ends all of the account's sessions. */
  changePassword(account: Account, old: string, password: string, address: string): Promise<void>;
  /** The rest are the operator's. These two return a new random password. */
  add(name: string): Promise<string>;
  resetPassword(name: string): Promise<string>;
  list(): Promise<{ name: string; login: string; createdAt: Date }[]>;
  /** Deletes the account with all its data. One that has no password is named by its login. */
  remove(nameOrLogin: string): Promise<void>;
};

const tidy = (name: string): string => storable(name).normalize("NFKC").trim().replace(/\s+/g, " ");
const loginOf = (name: string): string =>
  `password:${tidy(name)
    .slice(0, MAX_NAME + 1)
    .toLowerCase()}`;

export function asAccount({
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
  learners: Learners,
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
    applicant?: Applicant,
  ): Promise<Account> {
    if (applicant && registration === "closed") throw new Refusal("closed", (t) => t.account.closed, 403);
    const id = randomUUID();
    try {
      return await db.$transaction(async (tx) => {
        if (applicant && registration === "invite") await spendInvitation(tx, applicant.invitation);
        await tx.learner.create({ data: { id } });
        return asAccount(await tx.account.create({ data: { ...data, learnerId: id } }));
      });
    } catch (error) {
      const isRepeat = (error as { code?: string }).code === "P2002";
      throw isRepeat ? new Refusal("name-taken", (t) => t.account.nameTaken, 409) : error;
    }
  }

  async function signIn(name: string, password: string, address: string): Promise<Account> {
    const login = loginOf(name);
    await spend([fromAddress, address]);
    const account = await db.account.findUnique({ where: { login } });
    // Guesses count against one password, so a new one lifts a lockout, whichever process sets it.
    const guessed = `${account?.learnerId} ${account?.sessionEpoch} ${login}`;
    await spend([guessesHere, `${address} ${guessed}`], [guessesAnywhere, guessed]);
    if (!(await isPassword(password.slice(0, MAX_PASSWORD), account?.passwordHash)) || !account) {
      throw new Refusal("wrong-password", (t) => t.account.wrongPassword, 401);
    }
    await Promise.all([guessesHere.reset(`${address} ${guessed}`), guessesAnywhere.reset(guessed)]);
    return asAccount(account);
  }

  async function setPassword(login: string, password: string): Promise<boolean> {
    const data = { passwordHash: await hashOfNew(password), sessionEpoch: { increment: 1 } };
    return (await db.account.updateMany({ where: { login }, data })).count > 0;
  }

  return {
    async signUp(name, password, applicant) {
      await spend([fromAddress, applicant.address]);
      return create(await withPassword(name, password), applicant);
    },
    signIn,
    async signInWith(login, name, applicant) {
      const account = await db.account.findUnique({ where: { login } });
      return account ? asAccount(account) : create({ login, name: tidy(name).slice(0, MAX_NAME) }, applicant);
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
    async list() {
      const select = { name: true, login: true, learner: { select: { createdAt: true } } };
      const accounts = await db.account.findMany({ select, orderBy: { login: "asc" } });
      return accounts.map(({ learner, ...account }) => ({ ...account, ...learner }));
    },
    async remove(name) {
      const account = await db.account.findFirst({ where: { login: { in: [name, loginOf(name)] } } });
      const advice = "Give a name or a login from: legible users list";
      if (!account) throw new Refusal("no-account", `There is no account ${name}. ${advice}`, 404);
      await learners.erase(account.learnerId);
    },
  };
}
