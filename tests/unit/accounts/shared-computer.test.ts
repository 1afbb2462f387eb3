// What the server does when one browser is several people's in turn.
import { afterAll, beforeAll, expect, test } from "vitest";
import { returnPath } from "@/app/_components/account-path";
import { readSettings } from "@/lib/settings";
import { openStore } from "@/lib/store/open";
import type { Store } from "@/lib/store/store";
import { type School, startSchool } from "../../support/school";
import { form, serverActions, visitor } from "../../support/visitor";

const password = "a long enough password";
const AS_PERSON = { headers: { accept: "text/html" } };
let school: School;
let store: Store;

beforeAll(async () => {
  school = await startSchool();
  store = await openStore(readSettings(school.settings));
});
afterAll(() => store.close().then(school.stop));

async function pupil(name: string, person = visitor(school.url)) {
  await person.submit("signUp", { name, password });
  return person;
}
function copyOf({ cookies }) {
  const copy = visitor(school.url);
  for (const [name, value] of cookies) copy.cookies.set(name, value);
  return copy;
}
const exported = async (person) => JSON.parse((await person.send("/api/vocabulary/export")).text);
const codeOf = ({ text }) => text.match(/"code":"([\w-]+)"/)?.[1];

/** The only actions that need not name their learner. */
const READ_ONLY = ["checkPage", "fetchResults", "findWords", "openAddress", "search", "whyHere"];

test("every action in the build is refused from another learner's page, or stores nothing", async () => {
  const [alice, bob] = await Promise.all([pupil("Alice"), pupil("Bob")]);
  await bob.click("river");
  const tables = Object.keys(store.db).filter((name) => store.db[name]?.findMany);
  const everything = () => Promise.all(tables.map((name) => store.db[name].findMany()));
  const [before, cookies] = [await everything(), new Map(bob.cookies)];
  expect(tables).toEqual(expect.arrayContaining(["learner", "answer", "session", "document"]));

  const fields = { q: "river", lemma: "river", text: "Her text.", url: `${school.url}/library/samples/none` };
  const letThrough = new Set<string>();
  for (const { name } of serverActions()) {
    for (const from of [await alice.tag(), null]) {
      for (const args of [
        [null, form(fields)],
        ["q=river&until=results", false],
      ]) {
        if (codeOf(await bob.call(name, args, {}, from)) !== "other-learner") letThrough.add(name);
      }
    }
  }
  expect([...letThrough].sort()).toEqual(READ_ONLY);
  for (const from of [await alice.tag(), null])
    expect(codeOf(await bob.click("lake", true, { from }))).toBe("other-learner");
  expect([await everything(), bob.cookies]).toEqual([before, cookies]);
});

test("a tag is no id and no cookie, and programs need none", async () => {
  const guest = visitor(school.url);
  const body = JSON.stringify({ answers: [{ word: "river", known: true }] });
  expect((await guest.send("/api/vocabulary/answers", { method: "POST", body })).status).toBe(200);
  const secret = (await guest.tag()).split(".")[1];
  expect(secret).toHaveLength(22);
  expect(JSON.stringify([await store.db.learner.findMany(), ...guest.cookies])).not.toContain(secret);
  const headers = { "x-legible-learner": await visitor(school.url).tag() };
  expect((await guest.send("/api/vocabulary/upload?piece=0", { method: "POST", body, headers })).status).toBe(
    409,
  );
});

test("with cookies off, search and reading work, and a change says why it was not saved", async () => {
  const from = await visitor(school.url).tag();
  const submit = (name: string, fields) => visitor(school.url).submit(name, fields, from);
  expect((await submit("search", { q: "river" })).redirect).toBe("/search?q=river");
  const url = `${school.url}/library/samples/none`;
  expect((await submit("openAddress", { url })).redirect).toContain("/read?url=");
  expect(codeOf(await submit("openText", { text: "A text." }))).toBe("no-cookie");
});

test("signing out ends that session on the server, and no other", async () => {
  const here = await pupil("Carol");
  const elsewhere = visitor(school.url);
  await elsewhere.submit("signInByPassword", { name: "Carol", password });
  await here.click("river");
  const [copy, tag] = [copyOf(here), await here.tag()];
  expect(await copy.words()).toEqual(["river"]);

  await here.submit("leave", {});
  expect((await copy.send("/api/vocabulary")).status).toBe(401);
  expect((await copy.send("/api/auth/session")).text).toBe("null");
  expect(codeOf(await here.submit("openText", { text: "Her text." }, tag))).toBe("signed-out");
  expect([await here.words(), await elsewhere.words()]).toEqual([[], ["river"]]);
});

test("an ended session says so, does nothing as a guest, and leads back to the page", async () => {
  const home = await pupil("Dave");
  await home.click("river");
  const [atSchool, tag] = [copyOf(home), await home.tag()];
  await home.submit("changePassword", { old: password, password: "another password" });

  const deleting = await atSchool.submit("deleteEverything", { sure: "1", password }, tag);
  expect([codeOf(deleting), deleting.redirect]).toEqual(["signed-out", undefined]);
  const way = (await atSchool.send("/words?q=river")).headers.get("location") as string;
  expect((await atSchool.send(way)).text).toContain("You are signed out");
  expect(codeOf(await atSchool.click("lake"))).toBe("signed-out");

  const next = new URL(way, school.url).searchParams.get("next") as string;
  const { redirect } = await atSchool.submit("signInByPassword", {
    name: "Dave",
    password: "another password",
    next,
  });
  expect((await atSchool.send(redirect as string)).headers.get("location")).toBe("/words?q=river");
  expect(await atSchool.words()).toEqual(["river"]);
});

test.each([
  "//a.invalid",
  "/\\a.invalid",
  "/.//a.invalid",
  "/\t/a.invalid",
  "https://a.invalid/",
  "//[",
  "/account?next=/x",
])("the way back never leads to %j", (next) => expect(returnPath(next)).toBe("/"));

test("use renews a session and its cookie, and one that is not used ends", async () => {
  const erin = await pupil("Erin");
  const where = { learner: { account: { name: "Erin" } } };
  const endsIn = (ms: number) =>
    store.db.session.updateMany({ where, data: { expiresAt: new Date(Date.now() + ms) } });
  await endsIn(3_600_000);
  const { headers } = await erin.send("/words", AS_PERSON);
  expect(headers.getSetCookie().join("\n")).toMatch(/^legible\.session=.*Max-Age=2592000/m);
  const { expiresAt } = await store.db.session.findFirstOrThrow({ where });
  expect((+expiresAt - Date.now()) / 86_400_000).toBeCloseTo(30, 1);
  await endsIn(-1);
  expect((await erin.send("/api/vocabulary")).status).toBe(401);
});

test("signing up asks about all that the guest has, until it is answered", async () => {
  const computer = visitor(school.url);
  await computer.click("thwart");
  await computer.submit("saveNote", { lemma: "thwart", note: "to stop" });
  await computer.submit("openText", { text: "A diary." });
  await computer.call("savePlace", [{ target: "https://example.org/tides", title: "Tides", place: 0 }]);
  await computer.submit("saveSettings", { firstLanguage: "es" });
  await computer.submit("setWeights", { words: "2", looks: "0" });
  const { preferences } = await exported(computer);

  await pupil("Frank", computer);
  expect(await computer.words()).toEqual([]);
  const question = (await computer.send("/account/merge")).text;
  for (const named of [
    "1 word",
    "thwart",
    "1 note",
    "1 text",
    "A diary.",
    "1 page",
    "Tides",
    "other settings",
  ])
    expect(question).toContain(named);
  expect((await computer.send("/review")).text).toContain("Say if it is yours");
  await computer.submit("leave", {});
  expect(await computer.words()).toEqual(["thwart"]);

  await computer.submit("signInByPassword", { name: "Frank", password });
  await computer.submit("decideMerge", { mine: "yes" });
  expect([await computer.words(), (await exported(computer)).preferences]).toEqual([["thwart"], preferences]);
  expect(preferences).toMatchObject({ firstLanguage: "es", wordsWeight: 2 });
  expect((await computer.send("/review")).text).not.toContain("Say if it is yours");
  await computer.submit("leave", {});
  expect(await computer.words()).toEqual([]);
});
