import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import Negotiator from "negotiator";
import { asRefusal, errorJson } from "@/lib/errors";
import { handToSite } from "@/lib/features/handover";
import { type Legible, openLegible } from "@/lib/features/legible";
import { log } from "@/lib/log";
import type { Refusal } from "@/lib/refusal";
import { type Settings, siteUrl } from "@/lib/settings";
import { CATALOGUES, LOCALES, type Locale } from "@/messages";
import { createBodyReader, withBody } from "./body";
import { startChores } from "./chores";
import { createGate } from "./gate";
import { passOnTag } from "./learner-tag";
import { listen } from "./listen";
import { refuseMalformed } from "./malformed";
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
  request.resume();
  if (!request.complete) setTimeout(() => request.complete || request.socket.destroy(), LINGER_MS).unref();
}

/** Starts the site, and returns its address and the way to stop it. */
export async function serve(
  given: Settings,
  isDev = false,
): Promise<{ legible: Legible; stop(): Promise<void> }> {
  const server = createServer({ keepAliveTimeout: 65_000 });
  const basePath = new URL(siteUrl(given)).pathname.replace(/\/$/, "");
  // Library pages' addresses hold the port, which is only known once it is open.
  const opening = listen(server, given.LEGIBLE_HOST, given.PORT, ["LEGIBLE_HOST", "PORT"]).then(
    async (PORT) => {
      const legible = await openLegible({ ...given, PORT }, "web");
      handToSite(legible);
      const site = await openSite({ ...given, PORT }, basePath, isDev ? server : undefined);
      return { legible, gate: createGate(legible), site };
    },
  );
  const readBody = createBodyReader();
  server.on("request", async (request, response) => {
    try {
      const { gate, site } = await opening;
      await gate(request, response);
      const path = request.url?.slice(basePath.length) ?? "";
      const body = await readBody(request, response, path.startsWith("/api/"));
      passOnTag(request, await refuseMalformed(request, path, body));
      await site(withBody(request, body), response);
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
      // A browser that waits to hear of edits never closes its connection.
      if (!isDev) await new Promise((closed) => server.close(closed));
      clearTimeout(cutOff);
      await legible.close();
    },
  };
}
