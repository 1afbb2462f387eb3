import { cookies, headers } from "next/headers";
import NextAuth, { CredentialsSignin, customFetch, type NextAuthConfig } from "next-auth";
import { decode } from "next-auth/jwt";
import Credentials from "next-auth/providers/credentials";
import GitHub from "next-auth/providers/github";
import Google from "next-auth/providers/google";
import type { SessionClaims } from "@/lib/features/accounts";
import { DAY_SECONDS, SESSION_SECONDS } from "@/lib/features/accounts/lifetimes";
import { ADDRESS_HEADER, GUEST_HEADER, runningLegible, SESSION_COOKIE } from "@/lib/features/handover";
import { isRefusal, type Refusal } from "@/lib/refusal";

export const INVITATION_COOKIE = "legible.invitation";
const PROVIDER_PATIENCE_MS = 10_000;
/** The database says when a session ends, so the token in a renewed cookie must outlast it. */
const TOKEN_SECONDS = 10_000 * DAY_SECONDS;

declare module "next-auth" {
  interface User {
    claims?: SessionClaims;
  }
}

/** Carries the cause of a refused sign-in out through next-auth. */
export class SignInRefused extends CredentialsSignin {
  constructor(readonly refusal: Refusal) {
    super();
    this.code = refusal.code;
  }
}

export const currentGuestId = async (): Promise<string> => (await headers()).get(GUEST_HEADER) as string;
export const currentAddress = async (): Promise<string> => (await headers()).get(ADDRESS_HEADER) as string;

const claimsIn = (token: unknown): SessionClaims | null =>
  (token as { claims?: SessionClaims } | null)?.claims ?? null;

/** Undefined with no session cookie, and null with one that cannot be read. */
export async function currentClaims(): Promise<SessionClaims | null | undefined> {
  const token = (await cookies()).get(SESSION_COOKIE)?.value;
  if (!token) return undefined;
  const { secret } = runningLegible().accounts.auth;
  return decode({ token, secret, salt: SESSION_COOKIE }).then(claimsIn, () => null);
}

/** GitHub, Google and OIDC, as far as they are set up. */
export function outsideProviders(): (NextAuthConfig["providers"][number] & { id: string; name: string })[] {
  const { settings, fetch } = runningLegible().accounts.auth;
  const timed: typeof fetch = (url, init) =>
    fetch(url, { ...init, signal: AbortSignal.timeout(PROVIDER_PATIENCE_MS) });
  // Without a prompt, the provider would let the next person at this computer in as the last one.
  const client = (prompt: string, clientId?: string, clientSecret?: string) => ({
    clientId,
    clientSecret,
    authorization: { params: { prompt } },
    [customFetch]: timed,
  });
  return [
    // These two have no prompt for a fresh login.
    settings.LEGIBLE_GITHUB_ID &&
      GitHub(client("select_account", settings.LEGIBLE_GITHUB_ID, settings.LEGIBLE_GITHUB_SECRET)),
    settings.LEGIBLE_GOOGLE_ID &&
      Google(client("select_account", settings.LEGIBLE_GOOGLE_ID, settings.LEGIBLE_GOOGLE_SECRET)),
    settings.LEGIBLE_OIDC_ISSUER && {
      id: "oidc",
      type: "oidc" as const,
      name: settings.LEGIBLE_OIDC_NAME ?? new URL(settings.LEGIBLE_OIDC_ISSUER).hostname,
      issuer: settings.LEGIBLE_OIDC_ISSUER,
      checks: ["pkce" as const, "state" as const],
      // Many servers give the person's name only at their userinfo endpoint.
      idToken: false,
      ...client("login", settings.LEGIBLE_OIDC_ID, settings.LEGIBLE_OIDC_SECRET),
    },
  ].filter((provider) => typeof provider === "object");
}

function config(): NextAuthConfig {
  const { accounts, basePath } = runningLegible();
  const password = Credentials({
    async authorize({ name, password }: Record<string, unknown>) {
      try {
        const account = await accounts.signIn(String(name), String(password), await currentAddress());
        return { claims: await accounts.sessions.start(account) };
      } catch (error) {
        throw isRefusal(error) ? new SignInRefused(error) : error;
      }
    },
  });
  return {
    secret: accounts.auth.secret,
    // The server has checked the host before the request gets here.
    trustHost: true,
    basePath: `${basePath}/api/auth`,
    pages: { signIn: `${basePath}/account`, error: `${basePath}/account` },
    cookies: { sessionToken: { name: SESSION_COOKIE, options: { path: basePath || "/" } } },
    session: { maxAge: SESSION_SECONDS },
    jwt: { maxAge: TOKEN_SECONDS },
    // Its own log would repeat what was typed. Failures are shown on the sign-in page.
    logger: { error() {} },
    providers: [password, ...outsideProviders()],
    events: {
      async signOut(message) {
        const claims = "token" in message && claimsIn(message.token);
        if (claims) await accounts.sessions.end(claims);
      },
    },
    callbacks: {
      async signIn({ account, user }) {
        if (!account || account.type === "credentials") return true;
        const login = `${account.provider}:${account.providerAccountId}`;
        try {
          const known = await accounts.signInWith(login, user.name ?? user.email ?? login, {
            address: await currentAddress(),
            invitation: (await cookies()).get(INVITATION_COOKIE)?.value,
          });
          user.claims = await accounts.sessions.start(known);
          return true;
        } catch (error) {
          if (isRefusal(error)) return `${basePath}/account?error=${error.code}`;
          throw error;
        }
      },
      async jwt({ token, user }) {
        const claims = claimsIn(user ?? token);
        return claims && (await accounts.sessions.use(claims)) && { claims };
      },
    },
  };
}

export const { handlers, signIn } = NextAuth(config);
