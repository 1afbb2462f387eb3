import { expect, onTestFinished, test } from "vitest";
import { startSchool } from "../support/school";
import { startSite } from "../support/site";
import { visitor } from "../support/visitor";

test("a sign-in provider that hangs is given up on, and GitHub is asked who this is", async () => {
  const provider = await startSite({ "*": () => {} });
  const school = await startSchool({
    LEGIBLE_OIDC_ISSUER: provider.url,
    LEGIBLE_OIDC_ID: "legible",
    LEGIBLE_OIDC_SECRET: "secret",
    LEGIBLE_GITHUB_ID: "legible",
    LEGIBLE_GITHUB_SECRET: "secret",
  });
  onTestFinished(() => school.stop().then(provider.close));
  const pupil = visitor(school.url);
  expect((await pupil.submit("signInOutside", { provider: "oidc" })).text).toContain(
    "Signing in did not work",
  );
  expect(provider.requests).toHaveLength(1);

  // Only the address is made. Nothing is sent there.
  const { redirect } = await pupil.submit("signInOutside", { provider: "github" });
  const asked = Object.fromEntries(new URL(redirect as string).searchParams);
  expect(asked).toMatchObject({ prompt: "select_account", scope: "read:user user:email" });
});
