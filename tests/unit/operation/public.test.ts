import { request } from "node:http";
import { afterAll, beforeAll, expect, test } from "vitest";
import { type App, runCommand, startApp } from "../../support/app";
import { freePort } from "../../support/processes";
import { visitor } from "../../support/visitor";

const LIMIT = 5;
const password = "a long enough password";
let app: App;

beforeAll(async () => {
  app = await startApp({
    LEGIBLE_BROWSER: "/no/browser",
    LEGIBLE_RATE_LIMIT: `${LIMIT}`,
    LEGIBLE_TRUSTED_PROXIES: "127.0.0.2",
    LEGIBLE_REGISTRATION: "invite",
    LEGIBLE_METRICS_PORT: `${await freePort()}`,
  });
});
afterAll(() => app.stop());

function statusOf(path: string, headers = {}, localAddress = "127.0.0.1") {
  return new Promise<number>((resolve, reject) => {
    request(app.url, { path, headers, localAddress }, (reply) => resolve(reply.resume().statusCode as number))
      .on("error", reject)
      .end();
  });
}
const asLearner = (number: number) => ({ cookie: `legible.guest=${`${number}`.padStart(32, "a")}` });
async function allowedOf(tries: number, ask: (number: number) => Promise<number>) {
  let allowed = 0;
  for (let number = 0; number < tries; number++) if ((await ask(number)) !== 429) allowed++;
  return allowed;
}
// Linux answers on all of 127.0.0.0/8, which gives these tests several clients.
const onLinux = test.runIf(process.platform === "linux");

test("a learner is limited, told how long to wait, and cannot pass as a picture", async () => {
  expect(await allowedOf(LIMIT + 3, () => statusOf("/api/vocabulary", asLearner(9001)))).toBe(LIMIT);
  expect(await statusOf("/pictures/../api/vocabulary", asLearner(9001))).toBe(429);
  const refused = await fetch(`${app.url}/api/vocabulary`, { headers: asLearner(9001) });
  expect(Number(refused.headers.get("retry-after"))).toBeGreaterThan(0);
  expect((await refused.json()).error.code).toBe("rate-limited");
});

onLinux("a class of forty works from one address, which new cookies cannot take further", async () => {
  const ask = (number: number) =>
    statusOf("/opensearch.xml", asLearner(Math.floor(number / LIMIT)), "127.0.0.3");
  expect(await allowedOf(45 * LIMIT, ask)).toBe(40 * LIMIT);
});

onLinux("only the named proxy is believed about whom it speaks for", async () => {
  const through = (proxy: string, client: (number: number) => string) =>
    allowedOf(2 * LIMIT, (number) =>
      statusOf("/opensearch.xml", { "x-forwarded-for": client(number) }, proxy),
    );
  expect(await through("127.0.0.2", (number) => `192.0.2.${number}`)).toBe(2 * LIMIT);
  expect(await through("127.0.0.4", (number) => `192.0.2.${number}`)).toBe(LIMIT);
  expect(await through("127.0.0.2", (number) => `192.0.2.${number}, 192.0.2.99`)).toBe(LIMIT);
  expect(await through("127.0.0.2", (number) => `2001:db8::${number}`)).toBe(LIMIT);
});

test("a foreign host is refused, and pages carry the security headers", async () => {
  expect(await statusOf("/", { host: "elsewhere.example", "x-forwarded-host": "127.0.0.1" })).toBe(403);
  const { headers, text } = await visitor(app.url).send("/", { headers: asLearner(9002) });
  const nonce = headers
    .get("content-security-policy")
    ?.match(/default-src 'none'; script-src 'nonce-(.+?)'/)?.[1];
  expect(text).toContain(`nonce="${nonce}"`);
  expect(Object.fromEntries(headers)).toMatchObject({
    "x-content-type-options": "nosniff",
    "x-frame-options": "DENY",
    "referrer-policy": "same-origin",
  });
});

test("a request to change protocol is answered like any other", async () => {
  const headers = { connection: "upgrade", upgrade: "h2c" };
  expect(await statusOf("/api/health", headers)).toBe(200);
  expect(await statusOf("/api/health", { ...headers, host: "elsewhere.example" })).toBe(403);
});

test("an invitation lets in as many people as it was made for", async () => {
  const invitation = (await runCommand(["users", "invite", "--uses", "2"], app.settings)).stdout.trim();
  const signUp = async (number: number, invitation: string) => {
    const person = visitor(app.url);
    person.cookies.set("legible.guest", `${number}`.padStart(32, "b"));
    await person.submit("signUp", { name: `Pupil ${number}`, password, invitation });
    return person.cookies.has("legible.session");
  };
  expect(await signUp(0, "guessed")).toBe(false);
  const admitted = await Promise.all([1, 2, 3, 4].map((number) => signUp(number, invitation)));
  expect(admitted.filter(Boolean)).toHaveLength(2);
});

test("metrics are on their own port only, and name no query", async () => {
  await statusOf("/api/search?q=zanzibar&until=results", asLearner(9003));
  const metrics = await (await fetch(`http://127.0.0.1:${app.settings.LEGIBLE_METRICS_PORT}/metrics`)).text();
  expect(metrics).toContain('legible_request_seconds_count{route="/api/search",status="200"} 1');
  expect(metrics).toContain("legible_browser_up 0");
  expect(metrics).not.toContain("zanzibar");
  for (const path of ["/metrics", "/api/metrics"]) expect(await statusOf(path, asLearner(9003))).toBe(404);
});

test("with no guests and no registration, only the operator's accounts get in", async () => {
  const closed = await startApp({
    LEGIBLE_BROWSER: "/no/browser",
    LEGIBLE_GUESTS: "0",
    LEGIBLE_REGISTRATION: "closed",
  });
  try {
    const person = visitor(closed.url);
    await person.submit("signUp", { name: "Pupil", password });
    for (const path of ["/api/search?q=water", "/api/vocabulary", "/api/page?url=example.org"])
      expect((await person.send(path)).status).toBe(401);
    expect((await person.send("/words")).headers.get("location")).toBe("/account?next=%2Fwords");
    expect((await person.click("water")).ok).toBe(false);
    const given = (await runCommand(["users", "add", "Pupil"], closed.settings)).stdout.trim();
    await person.submit("signInByPassword", { name: "Pupil", password: given });
    expect((await person.click("water")).ok).toBe(true);
  } finally {
    await closed.stop();
  }
});
