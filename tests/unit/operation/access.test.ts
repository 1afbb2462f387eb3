// Every route and action of the build, tried by people who should get nothing and with input that no page sends.
import { readFileSync } from "node:fs";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { shippedPath } from "@/lib/paths";
import { type App, startApp } from "../../support/app";
import { eventually } from "../../support/processes";
import { form, serverActions, visitor } from "../../support/visitor";

const SECRET = "zanzibar";
const PASSWORD = "a long enough password";
const actions = serverActions();
const routes = Object.values<string>(
  JSON.parse(readFileSync(shippedPath(".next/app-path-routes-manifest.json"), "utf8")),
)
  .filter((route) => !route.startsWith("/_"))
  .flatMap((route) =>
    route.includes("nextauth")
      ? ["session", "callback/credentials", "signout", "x"].map((end) => `/api/auth/${end}`)
      : route,
  )
  .map((route) => route.replace(/\[[^/]*\]/g, "x"));
/** Everything that a form, a query string or a JSON body can name. */
const FIELDS =
  `q url text id document lemma word note sentence name old host rule vocabulary words looks status keep
  grade dueAt locale firstLanguage glossLanguage source provider invitation unstated confirmed all mine page part
  result format target title error shown column noteColumn encoding force replaceNotes keepStatuses preview`.split(
    /\s+/,
  );
const allSetTo = (value) => Object.fromEntries(FIELDS.map((name) => [name, value]));

let app: App;
let owner: ReturnType<typeof visitor>;
let ownersIds: Record<string, string>;
let ownersData: string;
const dataOf = async (who) => (await who.send("/api/vocabulary/export")).text;

beforeAll(async () => {
  app = await startApp({ LEGIBLE_BROWSER: "/no/browser" });
  owner = visitor(app.url);
  await owner.submit("signUp", { name: "Owner", password: PASSWORD });
  await owner.submit("importFile", {
    file: new File(["word,status\nharbour,known"], "list.csv"),
    confirmed: "1",
  });
  await owner.submit("saveNote", { lemma: "harbour", note: SECRET });
  const { redirect } = await owner.submit("openText", { text: `A private diary about ${SECRET}.` });
  const document = redirect?.split("=")[1] as string;
  const id = (await owner.send("/words/import")).text.match(
    /<button[^>]* value="([\w-]{20,})"/,
  )?.[1] as string;
  ownersIds = { document, id };
  ownersData = await dataOf(owner);
});
afterAll(() => app.stop());

function expectHarmless(what: string, { status, text }) {
  expect.soft(status, what).toBeLessThan(500);
  expect.soft(text, what).not.toContain(SECRET);
  // An action's or a page's own fault comes back with status 200.
  expect
    .soft(
      text.match(/"code":"(unexpected|unavailable)"|^\w+:E\{"digest":"\d+"|\\"digest\\":\\"\d+/m)?.[0],
      what,
    )
    .toBeUndefined();
}

test("the owner can reach what the others must not", async () => {
  expect(ownersIds.id).toBeTruthy();
  expect(ownersData).toContain(SECRET);
  expect((await owner.send(`/read?document=${ownersIds.document}`)).text).toContain(SECRET);
  expect(actions.length).toBeGreaterThan(20);
});

test.each(["another user", "no session", "a forged session"])(
  "%s reads and changes nothing of the owner's",
  async (kind) => {
    const other = visitor(app.url);
    if (kind === "another user") await other.submit("signUp", { name: "Other", password: PASSWORD });
    if (kind === "a forged session")
      other.cookies.set("legible.session", `${owner.cookies.get("legible.session")?.slice(0, -8)}AAAAAAAA`);
    const start = new Map(other.cookies);
    const query = new URLSearchParams({ ...ownersIds, q: "harbour" });
    for (const route of routes) expectHarmless(route, await other.send(`${route}?${query}`));
    for (const { name } of actions) {
      for (const id of Object.values(ownersIds)) {
        for (const [cookie, value] of start) other.cookies.set(cookie, value);
        expectHarmless(
          name,
          await other.submit(name, {
            id,
            name: "Owner",
            lemma: "harbour",
            note: "mine",
            status: "unknown",
            sure: "1",
            mine: "1",
          }),
        );
      }
    }
    expect(await dataOf(owner)).toBe(ownersData);
  },
);

test("another site's requests are refused, even with the owner's cookies", async () => {
  const headers = { origin: "https://elsewhere.example" };
  for (const route of routes) {
    for (const method of ["GET", "POST"])
      expect((await owner.send(route, { method, headers })).status, route).toBe(403);
  }
  for (const { name } of actions) {
    const { status } = await owner.call(
      name,
      [null, form({ ...ownersIds, sure: "1", password: PASSWORD })],
      headers,
    );
    expect(status, name).toBe(403);
  }
  expect(await dataOf(owner)).toBe(ownersData);
});

const INCOMPRESSIBLE = String.fromCodePoint(
  ...Array.from({ length: 2500 }, (_, at) => 0x4e00 + ((at * 7919) % 20_000)),
);
const ODD_VALUES = ["", "\0", "-1", "1e999", "__proto__", "%", "http://[", "document:\0", "語".repeat(12)];

test("routes refuse malformed input", async () => {
  const stranger = visitor(app.url);
  for (const route of routes) {
    for (const value of ODD_VALUES) {
      const query = new URLSearchParams(allSetTo(value));
      expectHarmless(`${route} ${JSON.stringify(value)}`, await stranger.send(`${route}?${query}`));
    }
    for (const method of ["PUT", "DELETE", "OPTIONS", "HEAD"])
      expectHarmless(`${method} ${route}`, await stranger.send(route, { method }));
    for (const body of ["", "{", "null", "[[]]", JSON.stringify(allSetTo("\0\ud800")), "[".repeat(100_000)]) {
      for (const type of ["application/json", "multipart/form-data; boundary=x"]) {
        const reply = await stranger.send(route, { method: "POST", body, headers: { "content-type": type } });
        expectHarmless(`POST ${route} ${type} ${body.slice(0, 20)}`, reply);
      }
    }
    for (const headers of [
      { rsc: "1", "next-router-state-tree": "[" },
      { "accept-language": ";;q=x,*" },
      { cookie: "legible.session=%; legible.guest=%" },
      { cookie: "authjs.callback-url=%%" },
    ]) {
      expectHarmless(
        `${route} ${JSON.stringify(headers)}`,
        await stranger.send(route, { headers, redirect: "follow" }),
      );
    }
    for (const end of ["/%", "/%ff", "/%00", "/%00/x", "//x"])
      expectHarmless(route + end, await stranger.send(route + end));
  }
}, 180_000);

test("actions refuse malformed input", async () => {
  const stranger = visitor(app.url);
  for (const { name, id, page } of actions) {
    for (const args of [
      [],
      [null, null],
      [7, "x"],
      [allSetTo("\0"), []],
      [{ target: `document:${INCOMPRESSIBLE}`, title: "", place: 0 }],
    ]) {
      expectHarmless(`${name} ${JSON.stringify(args).slice(0, 40)}`, await stranger.call(name, args));
    }
    for (const value of [...ODD_VALUES, "long ".repeat(120_000)]) {
      const fields = { ...allSetTo(value), file: new File([value], "a.csv") };
      expectHarmless(`${name} ${JSON.stringify(value.slice(0, 20))}`, await stranger.submit(name, fields));
    }
    for (const [type, body] of [
      ["text/plain", "{"],
      ["text/plain", "7"],
      ["text/plain", '["$F9"]'],
      ["text/plain", '[{"a":"$@1"}]'],
      ["multipart/form-data; boundary=x", "--x--"],
      ["multipart/form-data; boundary=x", "--x\r\nbroken"],
    ]) {
      const { status } = await stranger.send(page, {
        method: "POST",
        body,
        headers: { "next-action": id, "content-type": type },
      });
      expect.soft(status, `${name} ${body}`).toBe(400);
    }
  }
}, 180_000);

test("a fault of Legible's own stays a 500, and a request that cannot be decoded a 400", async () => {
  // At this signal the site loses the engine, so whatever reaches the site fails.
  const fault = `process.on("SIGUSR2", () => { delete globalThis[Symbol.for("legible")]; console.info("lost") })`;
  const broken = await startApp({
    LEGIBLE_BROWSER: "/no/browser",
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(fault)}`,
  });
  onTestFinished(broken.stop);
  broken.child.kill("SIGUSR2");
  await eventually(() => expect(broken.output.stdout).toContain("lost"));
  const { send } = visitor(broken.url);
  expect((await send("/api/auth/session")).status).toBe(500);
  expect((await send("/api/auth/session?callbackUrl=nowhere")).status).toBe(400);
  expect((await send("/", { headers: { rsc: "1", "next-router-state-tree": "[1]" } })).status).toBe(400);
});

test("oversized bodies are refused, also when their size is not declared", async () => {
  const megabyte = new Uint8Array(2 ** 20);
  const chunked = (megabytes: number) => ({
    method: "POST",
    duplex: "half",
    body: new Blob(Array(megabytes).fill(megabyte)).stream(),
  });
  const stranger = visitor(app.url);
  for (const route of routes.filter((route) => route.startsWith("/api/"))) {
    expect((await stranger.send(route, chunked(6))).status, route).toBe(413);
  }
  const headers = { "next-action": actions[0].id };
  expect((await stranger.send("", { ...chunked(52), headers })).status).toBe(413);
  expect(
    (await stranger.send("", { method: "POST", body: new Uint8Array(52 * 2 ** 20), headers })).status,
  ).toBe(413);
  expect((await stranger.send(`/search?q=${"a".repeat(20_000)}`)).status).toBe(431);
});

test("the log is JSON lines that hold nothing that anyone typed", async () => {
  await visitor(app.url).send(`/search?q=${SECRET}`, {
    method: "POST",
    body: SECRET,
    headers: { "next-action": actions[0].id },
  });
  // Next.js prints the id of an action that it does not know.
  await visitor(app.url).send("/", { method: "POST", body: "[]", headers: { "next-action": SECRET } });
  await app.get("/api/search", { q: SECRET, until: "results" });
  await app.stop();
  expect(app.output.stderr).toContain("Next.js reported");
  expect(app.output.stderr.includes("no sandbox")).toBe(process.getuid?.() === 0);
  expect(app.output.stdout + app.output.stderr).not.toMatch(new RegExp(`${SECRET}|${PASSWORD}`));
  for (const line of app.output.stderr.trim().split("\n")) expect(JSON.parse(line)).toHaveProperty("msg");
});
