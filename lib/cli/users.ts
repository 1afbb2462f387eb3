import { z } from "zod";
import { checked, wholeNumber } from "@/lib/input";
import { print } from "./output";
import { withLegible } from "./session";

export const addUser = (name: string): Promise<void> =>
  withLegible(async ({ accounts }) => print(await accounts.add(name)));

export const resetPassword = (name: string): Promise<void> =>
  withLegible(async ({ accounts }) => print(await accounts.resetPassword(name)));

export function invite(options: object): Promise<void> {
  const { uses } = checked(z.object({ uses: wholeNumber(1, 1_000_000) }), options);
  return withLegible(async ({ accounts }) => print(await accounts.invite(uses)));
}
