import { storable } from "@/lib/input";
import { Refusal } from "@/lib/refusal";
import type { Database, Transaction } from "@/lib/store/database";
import { randomCode } from "./passwords";

export type Invitations = {
  /** Returns the code. */
  make(uses: number): Promise<string>;
  /** Those that can still be used. */
  list(): Promise<{ code: string; usesLeft: number }[]>;
  withdraw(code: string): Promise<void>;
};

export async function spendInvitation(tx: Transaction, code = ""): Promise<void> {
  const { count } = await tx.invitation.updateMany({
    where: { code: storable(code).trim(), usesLeft: { gt: 0 } },
    data: { usesLeft: { decrement: 1 } },
  });
  if (count === 0) throw new Refusal("bad-invitation", (t) => t.account.badInvitation, 403);
}

export function createInvitations(db: Database): Invitations {
  return {
    make: async (uses) => (await db.invitation.create({ data: { code: randomCode(), usesLeft: uses } })).code,
    list: () => db.invitation.findMany({ where: { usesLeft: { gt: 0 } }, orderBy: { code: "asc" } }),
    async withdraw(code) {
      const { count } = await db.invitation.deleteMany({ where: { code } });
      if (count === 0) throw new Refusal("no-invitation", `No invitation has the code ${code}.`, 404);
    },
  };
}
