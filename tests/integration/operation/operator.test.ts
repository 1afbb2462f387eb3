// A school with no guests, and the commands with which it is run.
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { runCommand, scratchFolder } from "../../support/app";
import { type School, startSchool } from "../../support/school";
import { article, PROSE } from "../../support/site";
import { visitor } from "../../support/visitor";

let school: School;
beforeAll(async () => {
  school = await startSchool({ LEGIBLE_GUESTS: "0", LEGIBLE_REGISTRATION: "invite", LEGIBLE_RATE_LIMIT: "" });
});
afterAll(() => school.stop());

const command = async (...args: string[]) => (await runCommand(args, school.settings)).stdout.trim();
async function signIn(name: string, password: string) {
  const person = visitor(school.url);
  return { ...person, reply: (await person.submit("signInByPassword", { name, password })).text };
}

test("a new password lifts a lockout, and a removed account is signed out and gone", async () => {
  const first = await command("users", "add", "Ken");
  await Promise.all(Array.from({ length: 10 }, () => signIn("Ken", "a guess")));
  expect((await signIn("Ken", first)).reply).toContain("Too many tries");
  const ken = await signIn("Ken", await command("users", "reset-password", "Ken"));
  expect((await ken.click("river")).ok).toBe(true);

  expect(await command("users", "list")).toMatch(/^Ken \(password:ken, since \d{4}-/);
  expect(await command("users", "remove", "KEN")).toBe("Removed KEN");
  expect((await ken.send("/api/vocabulary")).status).toBe(401);
  expect(await runCommand(["users", "remove", "Ken"], school.settings)).toMatchObject({
    status: 1,
    stdout: "",
  });
});

test("an invitation is listed until it is withdrawn", async () => {
  const invitation = await command("users", "invite", "--uses", "30");
  const listed = JSON.parse(await command("users", "list", "--json"));
  expect(listed.invitations).toEqual([{ code: invitation, usesLeft: 30 }]);
  await command("users", "withdraw", invitation);
  const fields = { name: "Late", password: "a long enough password", invitation };
  expect((await visitor(school.url).submit("signUp", fields)).text).toContain("bad-invitation");
});

test("the library's files and pages' pictures need a sign-in, and a person is shown the way to it", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "leaves.html"), article(PROSE, "Leaves"));
  writeFileSync(join(folder, "class.svg"), '<svg xmlns="http://www.w3.org/2000/svg"/>');
  await command("library", "add", folder);
  const mia = await signIn("Mia", await command("users", "add", "Mia"));
  const found = async () =>
    JSON.parse((await mia.send("/api/search?q=photosynthesis&until=thumbnails")).text).results;
  // Once at each web process.
  const [[{ url, thumbnail }], [again]] = [await found(), await found()];
  expect([again.title, again.url]).toEqual(["Leaves", url]);

  for (const address of [url, new URL("class.svg", url), thumbnail.url]) {
    const path = new URL(address).pathname;
    expect([(await mia.send(path)).status, (await fetch(address)).status], path).toEqual([200, 401]);
  }
  for (const path of [new URL(url).pathname, "/api/vocabulary/export"]) {
    const { headers } = await visitor(school.url).send(path, { headers: { accept: "text/html" } });
    expect(headers.get("location")).toBe(`${school.url}/account?next=${encodeURIComponent(path)}`);
  }
  await command("library", "remove", folder);
  expect((await mia.send(new URL(url).pathname)).status).toBe(404);
});

test.each(["users add Ken", "users invite", "library list"])(
  "%s refuses a mistyped data folder",
  async (line) => {
    const LEGIBLE_DATA_DIR = join(scratchFolder(), "dtaa");
    expect(await runCommand(line.split(" "), { LEGIBLE_DATA_DIR, DATABASE_URL: "" })).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringContaining(`There is no database in ${LEGIBLE_DATA_DIR}`),
    });
    expect(existsSync(LEGIBLE_DATA_DIR)).toBe(false);
  },
);
