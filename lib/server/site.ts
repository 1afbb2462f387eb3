// Starts Next.js. docs/developing.md says why the console and one private variable have to be set.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { log } from "@/lib/log";
import { shippedPath } from "@/lib/paths";
import { type Settings, siteUrl } from "@/lib/settings";

export type Handler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Next.js takes no logger. It prints errors whole, and their messages quote what learners typed. */
function logInsteadOfPrinting(): void {
  console.log = () => {};
  for (const level of ["error", "warn"] as const) {
    console[level] = (...printed: unknown[]) =>
      log[level]({ error: printed.find((part) => part instanceof Error) }, "Next.js reported a problem");
  }
}

/** Given `devServer`, it compiles pages as they are asked for, and tells browsers of edits over that server. */
export async function openSite(settings: Settings, basePath: string, devServer?: Server): Promise<Handler> {
  Object.assign(process.env, {
    NODE_ENV: devServer ? "development" : "production",
    BASE_PATH: basePath,
    // After an action redirects, Next.js asks itself for the new page. It must not go by the learner's https.
    __NEXT_PRIVATE_ORIGIN: siteUrl({ ...settings, LEGIBLE_PUBLIC_URL: undefined }),
  });
  if (!devServer) logInsteadOfPrinting();
  const { default: next } = await import("next");
  const site = next({
    dir: shippedPath(),
    dev: Boolean(devServer),
    hostname: settings.LEGIBLE_HOST,
    port: settings.PORT,
    // Given the real server, it takes requests with an Upgrade header past the gate, and leaves them open.
    httpServer: devServer ?? createServer(),
  });
  await site.prepare();
  return site.getRequestHandler();
}
