import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { type Legible, openLegible } from "@/lib/legible";
import { log } from "@/lib/log";
import { shippedPath } from "@/lib/paths";
import { Refusal } from "@/lib/refusal";
import type { Settings } from "@/lib/settings";
import { viewsFor } from "@/lib/views";
import { startChores } from "./chores";
import { asRefusal, errorJson } from "./errors";
import { createGate } from "./gate";
import { type Served, share } from "./shared";

type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Requests in progress get this long to finish at shutdown. */
const DRAIN_MS = 3000;

async function listen(server: Server, { PORT, LEGIBLE_HOST }: Settings): Promise<number> {
  try {
    await once(server.listen(PORT, LEGIBLE_HOST), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    const advice =
      code === "EADDRINUSE"
        ? "Another program uses that port. Set PORT to another."
        : "Check LEGIBLE_HOST and PORT.";
    throw new Refusal(
      "cannot-listen",
      `Legible cannot listen on ${LEGIBLE_HOST}:${PORT} (${code}). ${advice}`,
    );
  }
  return (server.address() as AddressInfo).port;
}

async function openSite({ settings }: Legible): Promise<Handler> {
  Object.assign(process.env, { NODE_ENV: "production" });
  const { default: next } = await import("next");
  const site = next({ dir: shippedPath(), hostname: settings.LEGIBLE_HOST, port: settings.PORT });
  await site.prepare();
  return site.getRequestHandler();
}

function refuse(request: IncomingMessage, response: ServerResponse, refusal: Refusal): void {
  if (response.headersSent) return void response.destroy();
  const forPerson = request.headers.accept?.includes("text/html");
  response.writeHead(refusal.status, {
    "content-type": forPerson ? "text/plain; charset=utf-8" : "application/json",
  });
  response.end(forPerson ? refusal.message : JSON.stringify(errorJson(refusal)));
}

/** Starts the site, and returns its address and the way to stop it. */
export async function serve(given: Settings): Promise<{ legible: Legible; stop(): Promise<void> }> {
  const server = createServer({ keepAliveTimeout: 65_000 });
  // Library pages' addresses hold the port, which is only known once it is open.
  const opening = listen(server, given).then(async (PORT) => {
    const legible = await openLegible({ ...given, PORT });
    const basePath = new URL(legible.site).pathname.replace(/\/$/, "");
    const served: Served = { ...legible, basePath, views: (reader) => viewsFor(legible, reader) };
    share(served);
    return { legible, gate: createGate(served), site: await openSite(legible) };
  });
  server.on("request", async (request, response) => {
    try {
      const { gate, site } = await opening;
      await gate(request, response);
      await site(request, response);
    } catch (error) {
      refuse(request, response, asRefusal(error));
    }
  });

  const { legible } = await opening;
  const stopChores = startChores(legible);
  log.info({ address: legible.site }, "Started");
  return {
    legible,
    async stop() {
      stopChores();
      const cutOff = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
      await new Promise((closed) => server.close(closed));
      clearTimeout(cutOff);
      await legible.close();
    },
  };
}
