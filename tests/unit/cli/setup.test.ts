// `legible setup` with piped answers, and data folders. tests/integration/operation/terminal.test.ts has a terminal.
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type Env, runCommand, scratchFolder } from "../../support/app";
import { BRAVE_KEY, startServices } from "../../support/services";

let services: Awaited<ReturnType<typeof startServices>>;
beforeAll(async () => {
  services = await startServices();
});
afterAll(() => services.close());

const newFolder = () => join(scratchFolder(), "data");
const savedIn = (folder: string) => JSON.parse(readFileSync(join(folder, "settings.json"), "utf8"));
const setUp = (LEGIBLE_DATA_DIR: string, lines: string[], env: Env = {}) =>
  runCommand(
    ["setup"],
    { ...services.settings, LEGIBLE_DATA_DIR, ...env },
    { input: lines.map((line) => `${line}\n`).join("") },
  );

test("answers are tried, saved for their owner alone and used, but the environment wins", async () => {
  const folder = newFolder();
  const lines = ["me at school", "me@school.example", "3", "brave", "mistyped", "", BRAVE_KEY];
  const { status, stdout } = await setUp(folder, lines);
  expect([status, stdout]).toEqual([
    0,
    expect.stringMatching(/Write it as.*It works.*refused the key.*It works/s),
  ]);
  expect(savedIn(folder)).toEqual({ LEGIBLE_CONTACT: "me@school.example", LEGIBLE_BRAVE_KEY: BRAVE_KEY });
  expect(statSync(join(folder, "settings.json")).mode & 0o077).toBe(0);

  async function agentsOfSearch(env: Env) {
    services.requests.length = 0;
    await runCommand(["search", "water", "--until", "results"], {
      ...services.settings,
      LEGIBLE_DATA_DIR: folder,
      LEGIBLE_PROVIDERS: "brave",
      ...env,
    });
    return services.requests.map(({ headers }) => headers["user-agent"]).join();
  }
  expect(await agentsOfSearch({})).toContain("me@school.example");
  expect(await agentsOfSearch({ LEGIBLE_CONTACT: "it@school.example" })).toContain("it@school.example");

  const again = await setUp(folder, ["-", "2", ""]);
  expect(again.stdout).not.toContain(BRAVE_KEY);
  expect(savedIn(folder)).toEqual({ LEGIBLE_BRAVE_KEY: BRAVE_KEY });
});

test("offline, an answer is kept untried, and one that the environment has is not asked for", async () => {
  const folder = newFolder();
  const env = { LEGIBLE_BRAVE_URL: "", LEGIBLE_CONTACT: "it@school.example" };
  expect((await setUp(folder, ["2", BRAVE_KEY], env)).stdout).toMatch(/which wins.*offline.*is kept/s);
  expect(savedIn(folder)).toEqual({ LEGIBLE_BRAVE_KEY: BRAVE_KEY });
});

test("with no input, nothing is saved", async () => {
  const folder = newFolder();
  expect(await setUp(folder, [])).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("Nothing was saved"),
  });
  expect(existsSync(folder)).toBe(false);
});

test("a damaged file is named, and not quoted", async () => {
  const LEGIBLE_DATA_DIR = scratchFolder();
  writeFileSync(join(LEGIBLE_DATA_DIR, "settings.json"), `{"LEGIBLE_BRAVE_KEY": ${BRAVE_KEY}}`);
  const { status, stderr } = await runCommand(["library", "list"], { LEGIBLE_DATA_DIR });
  expect([status, /settings\.json is damaged/.test(stderr), stderr.includes(BRAVE_KEY)]).toEqual([
    1,
    true,
    false,
  ]);
});

test.each([
  ["search volcanoes --until results", 0, "Going on without one"],
  ["analyze samples/gravity-for-beginners.html --until text", 0, "Going on without one"],
  ["library add samples", 1, "nothing was made"],
])("%s does not make a mistyped data folder", async (line, status, said) => {
  const [LEGIBLE_DATA_DIR, TMPDIR] = [newFolder(), scratchFolder()];
  expect(await runCommand(line.split(" "), { LEGIBLE_DATA_DIR, TMPDIR, DATABASE_URL: "" })).toMatchObject({
    status,
    stderr: expect.stringContaining(said),
  });
  expect([existsSync(LEGIBLE_DATA_DIR), readdirSync(TMPDIR)]).toEqual([false, []]);
});
