// Serves a checkout and follows its edits. Next.js follows app/ and messages/; an edit in lib/ restarts the server.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fingerprint, root } from "./build.mjs";
import { loadEnvFile } from "./env-file.mjs";
import { installPackages, setUp } from "./setup.mjs";

process.chdir(root);
installPackages({ tools: true });
await loadEnvFile();
await setUp({ site: false });
const { context } = await import("esbuild");
const { BUNDLES } = await import("./bundles.mjs");

function startServer() {
  const child = spawn(process.execPath, ["dist/cli.js", "--dev"], { stdio: "inherit" });
  const ended = once(child, "exit");
  return {
    async stop() {
      child.kill();
      await ended;
    },
  };
}

let sources = fingerprint(["lib"]);
/** @type {import("esbuild").Plugin} */
const restart = { name: "restart", setup: ({ onEnd }) => onEnd(restartIfEdited) };
const builds = await Promise.all(BUNDLES.map((bundle) => context({ ...bundle, plugins: [restart] })));
// The server must not start while a file of its own is half written.
const startWhenBuilt = () => Promise.allSettled(builds.map((build) => build.rebuild())).then(startServer);
let server = startWhenBuilt();

/** A build that fails leaves the old server running. @param {import("esbuild").BuildResult} result */
function restartIfEdited({ errors }) {
  const edited = fingerprint(["lib"]);
  if (errors.length > 0 || edited === sources) return;
  sources = edited;
  console.error("Legible: restarting…");
  server = server.then(({ stop }) => stop()).then(startWhenBuilt);
}

await server;
await Promise.all(builds.map((build) => build.watch()));
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"])
  process.on(signal, () => server.then(({ stop }) => stop()).then(() => process.exit(0)));
