import { z } from "zod";
import { checked, wholeNumber } from "@/lib/input";
import { count } from "@/messages/en/format";
import { print, printJson } from "./output";
import { withInstallation } from "./session";

export const addUser = (name: string): Promise<void> =>
  withInstallation(async ({ accounts }) => print(await accounts.add(name)));

export const resetPassword = (name: string): Promise<void> =>
  withInstallation(async ({ accounts }) => print(await accounts.resetPassword(name)));

export const removeUser = (name: string): Promise<void> =>
  withInstallation(async ({ accounts }) => {
    await accounts.remove(name);
    print(`Removed ${name}`);
  });

export const listUsers = ({ json }: { json?: boolean }): Promise<void> =>
  withInstallation(async (legible) => {
    const [accounts, invitations] = [
      await legible.accounts.list(),
      await legible.accounts.invitations.list(),
    ];
    if (json) return printJson({ accounts, invitations });
    print(
      accounts.length === 0 && "There are no accounts.",
      ...accounts.map(
        ({ name, login, createdAt }) => `${name} (${login}, since ${createdAt.toISOString().slice(0, 10)})`,
      ),
      ...invitations.map(({ code, usesLeft }) => `Invitation ${code} (${count(usesLeft, "use")} left)`),
    );
  });

export function invite(options: object): Promise<void> {
  const { uses } = checked(z.object({ uses: wholeNumber(1, 1_000_000) }), options);
  return withInstallation(async ({ accounts }) => print(await accounts.invitations.make(uses)));
}

export const withdraw = (code: string): Promise<void> =>
  withInstallation(async ({ accounts }) => {
    await accounts.invitations.withdraw(code);
    print(`Withdrew ${code}`);
  });
