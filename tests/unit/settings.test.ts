import { expect, test } from "vitest";
import { readSettings } from "@/lib/settings";

test("an empty setting is unset", () => {
  expect(readSettings({ PORT: "", LEGIBLE_PROVIDERS: " ", LEGIBLE_SEARXNG_URL: "" })).toMatchObject({
    PORT: 3000,
    LEGIBLE_HOST: "127.0.0.1",
    providers: ["library", "simple-wikipedia", "wikipedia"],
  });
});

test("a provider whose address or key is set is used", () => {
  expect(
    readSettings({ LEGIBLE_SEARXNG_URL: "http://localhost:8080/", LEGIBLE_BRAVE_KEY: "k" }).providers.slice(
      3,
    ),
  ).toEqual(["searxng", "brave"]);
});

test("a proxy may be named without its scheme", () => {
  expect(readSettings({ https_proxy: "proxy.school:8080" }).HTTPS_PROXY).toBe("http://proxy.school:8080");
});

test("every bad setting is named in one message", () => {
  const bad = {
    PORT: "eighty",
    LEGIBLE_PROVIDERS: "library,gogle",
    LEGIBLE_SEARXNG_URL: "localhost:8080",
    LEGIBLE_ALLOW_HOSTS: "10.0.0.0/40",
  };
  for (const name of [...Object.keys(bad), "gogle"]) expect(() => readSettings(bad)).toThrow(name);
  expect(() => readSettings({ LEGIBLE_PROVIDERS: "searxng" })).toThrow("LEGIBLE_SEARXNG_URL is needed");
  expect(() => readSettings({ LEGIBLE_GITHUB_ID: "a" })).toThrow("LEGIBLE_GITHUB_SECRET is needed");
});
