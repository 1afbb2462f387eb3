import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import Negotiator from "negotiator";
import { type Legible, openLegible } from "@/lib/legible";
import { log } from "@/lib/log";
import type { Refusal } from "@/lib/refusal";
import { type Settings, siteUrl } from "@/lib/settings";
import { viewsFor } from "@/lib/views";
import { CATALOGUES, LOCALES, type Locale } from "@/messages";
import { createReceiver } from "./body";
import { startChores } from "./chores";
import { asRefusal, errorJson } from "./errors";
import { createGate } from "./gate";
import { listen } from "./listen";
import { type Served, share } from "./shared";
import { openSite } from "./site";

/** Requests in progress get this long to finish at shutdown. */
const DRAIN_MS = 3000;
/** A refused client gets this long to stop sending and read why. */
const LINGER_MS = 5000;

function refuse(request: IncomingMessage, response: ServerResponse, refusal: Refusal): void {
  if (response.headersSent) return void response.destroy();
  const forPerson = request.headers.accept?.includes("text/html");
  response.writeHead(refusal.status, {
    "content-type": forPerson ? "text/plain; charset=utf-8" : "application/json",
  });
  const locale = (new Negotiator(request).language(LOCALES) ?? "en") as Locale;
  response.end(forPerson ? refusal.wording(CATALOGUES[locale]) : JSON.stringify(errorJson(refusal)));
  if (!request.complete) setTimeout(() => request.complete || request.socket.destroy(), LINGER_MS).unref();
}

/** Starts the site, and returns its address and the way to stop it. */
export async function serve(given: Settings): Promise<{ legible: Legible; stop(): Promise<void> }> {
  const server = createServer({ keepAliveTimeout: 65_000 });
  const basePath = new URL(siteUrl(given)).pathname.replace(/\/$/, "");
  // Library pages' addresses hold the port, which is only known once it is open.
  const opening = listen(server, given.LEGIBLE_HOST, given.PORT, ["LEGIBLE_HOST", "PORT"]).then(
    async (PORT) => {
      const legible = await openLegible({ ...given, PORT }, "web");
      const served: Served = { ...legible, basePath, views: (reader) => viewsFor(legible, reader) };
      share(served);
      const localAddress = siteUrl({ ...given, PORT, LEGIBLE_PUBLIC_URL: undefined });
      return { legible, gate: createGate(served), site: await openSite(served, localAddress) };
    },
  );
  const receive = createReceiver();
  server.on("request", async (request, response) => {
    const body = receive(request, response, Boolean(request.url?.startsWith(`${basePath}/api/`)));
    // The gate may refuse first, and then nobody waits for the body.
    body.catch(() => {});
    try {
      const { gate, site } = await opening;
      await gate(request, response);
      await body;
      await site(request, response);
    } catch (error) {
      refuse(request, response, asRefusal(error));
    }
  });

  const { legible } = await opening;
  const stopChores = await startChores(legible, server);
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
