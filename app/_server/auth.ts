import { cookies, headers } from "next/headers";
import NextAuth, { CredentialsSignin, customFetch, type NextAuthConfig } from "next-auth";
import Credentials from "next-auth/providers/credentials";
import GitHub from "next-auth/providers/github";
import Google from "next-auth/providers/google";
import type { Account, Guest } from "@/lib/features/accounts";
import { ADDRESS_HEADER, GUEST_HEADER, runningLegible, SESSION_COOKIE } from "@/lib/features/handover";
import { isRefusal, type Refusal } from "@/lib/refusal";

export const INVITATION_COOKIE = "legible.invitation";

type Claims = Pick<Account, "learnerId" | "sessionEpoch">;

declare module "next-auth" {
  interface User extends Partial<Claims> {}
  interface Session extends Claims {}
}

/** Carries the cause of a refused sign-in out through next-auth. */
export class SignInRefused extends CredentialsSignin {
  constructor(readonly refusal: Refusal) {
    super();
    this.code = refusal.code;
  }
}

export async function currentGuest(): Promise<Guest> {
  const sent = await headers();
  return {
    guestId: sent.get(GUEST_HEADER) as string,
    address: sent.get(ADDRESS_HEADER) as string,
    invitation: (await cookies()).get(INVITATION_COOKIE)?.value,
  };
}

/** GitHub, Google and OIDC, as far as they are set up. */
export function outsideProviders(): (NextAuthConfig["providers"][number] & { id: string; name: string })[] {
  const { settings, fetch } = runningLegible().accounts.auth;
  const client = (clientId?: string, clientSecret?: string) => ({
    clientId,
    clientSecret,
    [customFetch]: fetch,
  });
  return [
    settings.LEGIBLE_GITHUB_ID && GitHub(client(settings.LEGIBLE_GITHUB_ID, settings.LEGIBLE_GITHUB_SECRET)),
    settings.LEGIBLE_GOOGLE_ID && Google(client(settings.LEGIBLE_GOOGLE_ID, settings.LEGIBLE_GOOGLE_SECRET)),
    settings.LEGIBLE_OIDC_ISSUER && {
      id: "oidc",
      type: "oidc" as const,
      name: settings.LEGIBLE_OIDC_NAME ?? new URL(settings.LEGIBLE_OIDC_ISSUER).hostname,
      issuer: settings.LEGIBLE_OIDC_ISSUER,
      checks: ["pkce" as const, "state" as const],
      // Many servers give the person's name only at their userinfo endpoint.
      idToken: false,
      ...client(settings.LEGIBLE_OIDC_ID, settings.LEGIBLE_OIDC_SECRET),
    },
  ].filter((provider) => typeof provider === "object");
}

const claimsOf = ({ learnerId, sessionEpoch }: Partial<Claims>): Claims =>
  ({ learnerId, sessionEpoch }) as Claims;

function config(): NextAuthConfig {
  const { accounts, basePath } = runningLegible();
  const password = Credentials({
    async authorize({ name, password }: Record<string, unknown>) {
      try {
        return claimsOf(
          await accounts.signIn(String(name), String(password), (await currentGuest()).address),
        );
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
    // Its own log would repeat what was typed. Failures are shown on the sign-in page.
    logger: { error() {} },
    providers: [password, ...outsideProviders()],
    callbacks: {
      async signIn({ account, user }) {
        if (!account || account.type === "credentials") return true;
        const login = `${account.provider}:${account.providerAccountId}`;
        try {
          Object.assign(
            user,
            claimsOf(
              await accounts.signInWith(login, user.name ?? user.email ?? login, await currentGuest()),
            ),
          );
          return true;
        } catch (error) {
          if (isRefusal(error)) return `${basePath}/account?error=${error.code}`;
          throw error;
        }
      },
      jwt: ({ token, user }) => (user ? claimsOf(user) : token),
      session: ({ session, token }) => ({ expires: session.expires, ...claimsOf(token as Claims) }),
    },
  };
}

export const { handlers, auth, signIn, signOut } = NextAuth(config);
