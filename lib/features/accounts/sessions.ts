// A session lives in the database, so ending it also ends every copy of its cookie.
import { randomUUID } from "node:crypto";
import type { Database } from "@/lib/store/database";
import { DAY_SECONDS, SESSION_SECONDS, secondsFromNow } from "./lifetimes";
import { type Account, asAccount } from "./logins";

/** What the session's cookie holds, encrypted. */
export type SessionClaims = { sessionId: string; sessionEpoch: number };

export type Sessions = {
  start(account: Account): Promise<SessionClaims>;
  /** Renews the session. Null once it has ended or expired, its password has changed, or its account is gone. */
  use(claims: SessionClaims): Promise<Account | null>;
  end(claims: SessionClaims): Promise<void>;
  removeExpired(): Promise<void>;
};

export function createSessions(db: Database): Sessions {
  return {
    async start({ learnerId, sessionEpoch }) {
      const data = { id: randomUUID(), learnerId, expiresAt: secondsFromNow(SESSION_SECONDS) };
      await db.session.create({ data });
      return { sessionId: data.id, sessionEpoch };
    },
    async use({ sessionId: id, sessionEpoch }) {
      const session = await db.session.findUnique({ where: { id } });
      if (!session || session.expiresAt <= new Date()) return null;
      const account = await db.account.findUnique({ where: { learnerId: session.learnerId } });
      if (account?.sessionEpoch !== sessionEpoch) return null;
      if (session.expiresAt < secondsFromNow(SESSION_SECONDS - DAY_SECONDS)) {
        const data = { expiresAt: secondsFromNow(SESSION_SECONDS) };
        // A full disk must not stop anyone from reading.
        await db.session.updateMany({ where: { id }, data }).catch(() => {});
      }
      return asAccount(account);
    },
    end: async ({ sessionId: id }) => void (await db.session.deleteMany({ where: { id } })),
    removeExpired: async () =>
      void (await db.session.deleteMany({ where: { expiresAt: { lt: new Date() } } })),
  };
}
