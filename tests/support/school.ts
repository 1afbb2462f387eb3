// Legible as a school runs it. On PostgreSQL that is two web processes, behind a proxy that gives them requests in turn.
import { request as forward } from "node:http";
import { type App, type Env, scratchFolder, startApp } from "./app";
import { freePort } from "./processes";
import { startSite } from "./site";

export type School = Pick<App, "url" | "settings" | "stop">;

export async function startSchool(given: Env = {}): Promise<School> {
  const env = { LEGIBLE_BROWSER: "/no/browser", LEGIBLE_DATA_DIR: scratchFolder(), ...given };
  if (!process.env.TEST_POSTGRES) return startApp(env);
  const proxy = await startSite();
  const apps = await Promise.all(
    [1, 2].map(async () => startApp({ ...env, PORT: `${await freePort()}`, LEGIBLE_PUBLIC_URL: proxy.url })),
  );
  let turn = 0;
  proxy.routes["*"] = (response, request) => {
    const { url: path, method, headers } = request;
    const port = apps[turn++ % apps.length].settings.PORT;
    const onward = forward({ host: "127.0.0.1", port, path, method, headers }, (reply) =>
      reply.pipe(response.writeHead(reply.statusCode as number, reply.headers)),
    );
    request.pipe(onward.on("error", () => response.destroy()));
  };
  async function stop() {
    proxy.close();
    await Promise.all(apps.map((app) => app.stop()));
  }
  return { url: proxy.url, settings: apps[0].settings, stop };
}
