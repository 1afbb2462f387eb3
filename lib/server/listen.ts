import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { Refusal } from "@/lib/refusal";

/** Returns the port. `settings` names the two that the operator should change if it cannot be had. */
export async function listen(
  server: Server,
  host: string,
  port: number,
  settings: [string, string],
): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const advice =
      code === "EADDRINUSE"
        ? `Another program uses that port. Set ${settings[1]} to another.`
        : `Check ${settings.join(" and ")}.`;
    throw new Refusal("cannot-listen", `Legible cannot listen on ${host}:${port} (${code}). ${advice}`);
  }
  return (server.address() as AddressInfo).port;
}
