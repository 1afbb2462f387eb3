// A first start in a real pseudo-terminal, which util-linux's `script` gives it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { BUILT_COMMAND, type Env, launch, scratchFolder, startApp, testSettings } from "../../support/app";
import { eventually } from "../../support/processes";
import { BRAVE_KEY, startServices } from "../../support/services";

const LEGIBLE = BUILT_COMMAND.map((word) => `'${word}'`).join(" ");
const [ENTER, CTRL_C, CTRL_D] = ["\r", "\x03", "\x04"];

let services: Awaited<ReturnType<typeof startServices>>;
beforeAll(async () => {
  services = await startServices();
});
const opened: Pick<ReturnType<typeof launch>, "child" | "ended">[] = [];
afterAll(async () => {
  for (const { child } of opened) child.kill();
  await Promise.all(opened.map(({ ended }) => ended));
  services.close();
});

async function inTerminal(line: string, env: Env = {}) {
  const settings = await testSettings({
    ...services.settings,
    LEGIBLE_DATA_DIR: join(scratchFolder(), "data"),
    LEGIBLE_BROWSER: "/no/browser",
    SHELL: "/bin/bash",
    CI: "",
    ...env,
  });
  const { child, output, ended } = launch([], settings, { command: ["script", "-qec", line, "/dev/null"] });
  opened.push({ child, ended });
  const shows = (text: string) => eventually(() => expect(output.stdout).toContain(text));
  return {
    folder: settings.LEGIBLE_DATA_DIR as string,
    output,
    shows,
    status: async () => (await ended)[0],
    async answer(prompt: string, keys: string) {
      await shows(prompt);
      child.stdin.write(keys);
    },
  };
}

// The others run while it waits.
test.concurrent("a terminal with nobody at it starts all the same", async () => {
  const terminal = await inTerminal(`exec ${LEGIBLE}`);
  await terminal.shows("is ready at");
  expect(terminal.output.stdout).toContain("Your email");
  expect(existsSync(join(terminal.folder, "settings.json"))).toBe(false);
});

test.concurrent("a first start asks, hides the key and serves with the answers, and the next does not ask", async () => {
  const first = await inTerminal(`exec ${LEGIBLE}`);
  await first.answer("Your email", `me@school.exampel\x7f\x7fle${ENTER}`);
  await first.answer("Choose 1 or 2", `2${ENTER}`);
  await first.answer("Brave's key", BRAVE_KEY + ENTER);
  await first.shows("is ready at");
  services.requests.length = 0;
  await fetch(`${first.output.stdout.match(/ready at (\S+)/)?.[1]}/api/search?q=water&until=results`);
  expect(services.requests.find(({ path }) => path.startsWith("/res"))?.headers).toMatchObject({
    "user-agent": expect.stringContaining("me@school.example"),
    "x-subscription-token": BRAVE_KEY,
  });
  expect(first.output.stdout).not.toContain(BRAVE_KEY);
  await first.answer("is ready at", CTRL_C);
  expect(await first.status()).toBe(0);

  const next = await inTerminal(`exec ${LEGIBLE}`, { LEGIBLE_DATA_DIR: first.folder });
  await next.shows("is ready at");
  expect(next.output.stdout).not.toMatch(/Your email|LEGIBLE_CONTACT/);
});

test.concurrent("skipped questions are not asked again", async () => {
  const first = await inTerminal(`exec ${LEGIBLE}`);
  await first.answer("Your email", ENTER);
  await first.answer("Choose 1 or 2", CTRL_D);
  await first.shows("is ready at");
  expect(readFileSync(join(first.folder, "settings.json"), "utf8")).toBe("{}\n");
  const next = await inTerminal(`exec ${LEGIBLE}`, { LEGIBLE_DATA_DIR: first.folder });
  await next.shows("is ready at");
  expect(next.output.stdout).not.toContain("Your email");
});

test.concurrent.each(["", "setup"])(
  "Ctrl-C in `legible %s` saves nothing, and gives the terminal back",
  async (command) => {
    const terminal = await inTerminal(`${LEGIBLE} ${command}; echo status $?; stty -a`);
    await terminal.answer("Your email", `me@school.example${ENTER}`);
    await terminal.answer("Choose 1 or 2", `2${ENTER}`);
    await terminal.answer("Brave's key", `BSA${CTRL_C}`);
    await terminal.status();
    expect(terminal.output.stdout).toMatch(/Nothing was saved.*status 130.* icanon .* echo /s);
    expect(existsSync(terminal.folder)).toBe(false);
  },
);

test.concurrent.each([
  ["a background job", `set -m; ${LEGIBLE} & trap "kill $!" EXIT; wait`, {}],
  ["CI", `exec ${LEGIBLE}`, { CI: "true" }],
])("%s is asked nothing", async (_what, line, env) => {
  const terminal = await inTerminal(line, env);
  await terminal.shows("is ready at");
  expect(terminal.output.stdout).not.toContain("Your email");
});

test.concurrent("with no terminal, one line names the setting", async () => {
  const app = await startApp({ ...services.settings, LEGIBLE_BROWSER: "/no/browser" });
  await app.stop();
  expect(app.output.stdout).toMatch(/^Legible is ready at \S+\n$/);
  expect(app.output.stderr.match(/LEGIBLE_CONTACT.*legible setup/g)).toHaveLength(1);
});
