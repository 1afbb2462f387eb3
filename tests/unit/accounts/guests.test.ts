import { createHash, randomUUID } from "node:crypto";
import { expect, onTestFinished, test } from "vitest";
import { readSettings } from "@/lib/settings";
import { openStore } from "@/lib/store/open";
import { openTestLegible } from "../../support/legible";
import { eventually } from "../../support/processes";
import { startSchool } from "../../support/school";
import { visitor } from "../../support/visitor";

const daysAgo = (days: number) => new Date(Date.now() - days * 86_400_000);

test("a guest is removed only once their cookie must have expired, and an account never", async () => {
  const { db, accounts, close } = await openTestLegible();
  onTestFinished(close);
  const account = await accounts.signUp("Old", "a long enough password", { address: "here" });
  await db.learner.update({ where: { id: account.learnerId }, data: { createdAt: daysAgo(900) } });
  await db.learner.createMany({
    data: [
      { id: "gone", createdAt: daysAgo(404) },
      { id: "left", createdAt: daysAgo(900), seenAt: daysAgo(404) },
      { id: "last day", createdAt: daysAgo(900), seenAt: daysAgo(401) },
      { id: "came back", createdAt: daysAgo(900), seenAt: daysAgo(500) },
      { id: "new", createdAt: daysAgo(399) },
    ],
  });
  const { sessionId } = await accounts.sessions.start(account);
  await db.session.create({
    data: { id: randomUUID(), learnerId: account.learnerId, expiresAt: daysAgo(1) },
  });
  await accounts.seen("came back");
  await accounts.removeExpired();
  const left = (await db.learner.findMany()).map(({ id }) => id);
  expect(new Set(left)).toEqual(new Set([account.learnerId, "last day", "came back", "new"]));
  expect((await db.session.findMany()).map(({ id }) => id)).toEqual([sessionId]);
});

test("one address stores a bounded amount whatever its cookies, and its clicks and other addresses go on", async () => {
  const school = await startSchool({
    LEGIBLE_RATE_LIMIT: "",
    LEGIBLE_STORAGE_MB: "2",
    LEGIBLE_TRUSTED_PROXIES: "127.0.0.1",
  });
  const { db, close } = await openStore(readSettings(school.settings));
  onTestFinished(() => close().then(school.stop));
  const body = new Uint8Array(2 ** 20);
  const upload = (address: string) =>
    visitor(school.url).send("/api/vocabulary/upload?piece=0", {
      method: "POST",
      body,
      headers: { "x-forwarded-for": address },
    });
  const statuses: number[] = [];
  for (let guest = 0; guest < 5; guest++) statuses.push((await upload("127.0.0.1")).status);
  expect([statuses, await db.importPart.count()]).toEqual([[200, 200, 429, 429, 429], 2]);
  expect((await upload("127.0.0.5")).status).toBe(200);

  const pupil = visitor(school.url);
  expect((await pupil.submit("openText", { text: "A long text. ".repeat(5000) })).text).toContain(
    "today (2 MB)",
  );
  expect((await pupil.click("river")).ok).toBe(true);

  // Any use of the cookie keeps its guest, also a program's.
  const { learnerId: id } = await db.answer.findFirstOrThrow();
  const program = visitor(school.url);
  program.cookies.set("legible.guest", "a".repeat(32));
  const programsId = createHash("sha256").update("a".repeat(32)).digest("base64url");
  await db.learner.update({ where: { id }, data: { id: programsId, createdAt: daysAgo(300) } });
  expect(await program.words()).toEqual(["river"]);
  await eventually(async () =>
    expect(await db.learner.count({ where: { seenAt: { gt: daysAgo(1) } } })).toBe(1),
  );
});
