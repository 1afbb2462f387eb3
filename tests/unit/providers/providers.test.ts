// Each provider against a stand-in that answers as its documentation says.
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { remoteProviders } from "@/lib/providers/remote";
import { readSettings } from "@/lib/settings";
import { memoryLimiters } from "@/lib/store/limiters";
import { serviceClient } from "@/lib/web/web";
import { json, type Route, startSite, status } from "../../support/site";

const service = await startSite();
afterAll(service.close);
beforeEach(() => void service.requests.splice(0));

function providers(reply: Route, env = {}) {
  service.routes["*"] = reply;
  const urls = ["SIMPLE_WIKIPEDIA", "WIKIPEDIA", "MWMBL", "SEARXNG", "BRAVE", "KIWIX"].map((name) => [
    `LEGIBLE_${name}_URL`,
    service.url,
  ]);
  const settings = readSettings({
    LEGIBLE_OFFLINE: "1",
    LEGIBLE_BRAVE_KEY: "key",
    ...Object.fromEntries(urls),
    ...env,
  });
  return Object.fromEntries(
    remoteProviders(settings, serviceClient(settings), memoryLimiters).map(({ name, search }) => [
      name,
      search,
    ]),
  );
}
const sent = () => Object.fromEntries(service.requests.at(-1).query);
const causeOf = (search: Promise<unknown>) =>
  search.then(
    () => "answered",
    ({ code }) => code,
  );

describe("Wikipedia", () => {
  const reply = json({
    continue: { sroffset: 30 },
    query: {
      searchinfo: { suggestion: "c language" },
      search: [
        { title: "C++ (AC/DC?) & co", snippet: '<span class="searchmatch">C++</span> &amp; a &lt; 5' },
      ],
    },
  });

  test("makes addresses from titles, and text from snippets", async () => {
    expect(await providers(reply).wikipedia("C++", 2)).toEqual({
      hits: [
        {
          url: `${service.url}/wiki/C%2B%2B_(AC/DC%3F)_%26_co`,
          title: "C++ (AC/DC?) & co",
          snippet: "C++ & a < 5",
        },
      ],
      more: true,
      correction: "c language",
    });
    expect(sent()).toMatchObject({ srsearch: "C++", sroffset: "50", list: "search" });
  });

  test.each([
    ["insource:/a.*b/", "insource /a. b/"],
    ["!important -x", "important x"],
    ["a < 5", "a < 5"],
    ["why?", "why"],
  ])("%s is searched as words", async (query, words) => {
    await providers(reply)["simple-wikipedia"](query, 1);
    expect(sent().srsearch).toBe(words);
  });

  test("an error with status 200 is a failure", async () => {
    expect(await causeOf(providers(json({ error: { code: "ratelimited" } })).wikipedia("a", 1))).toBe(
      "wikimedia-wait",
    );
  });

  test("both wikis share one allowance, and a search past it names the setting", async () => {
    const all = providers(reply);
    const ask = (n: number) =>
      all[n % 2 ? "wikipedia" : "simple-wikipedia"](`q${n}`, 1, { patienceMs: 30_000 });
    const causes = await Promise.all(Array.from({ length: 12 }, (_, n) => causeOf(ask(n))));
    expect(causes.filter((cause) => cause !== "answered")).toEqual(["needs-contact", "needs-contact"]);
  });

  test("a 403 names the setting", async () => {
    expect(await causeOf(providers(status(403)).wikipedia("a", 1))).toBe("wikimedia-refused");
  });

  test("a correction, and the same words in capitals, cost no second request", async () => {
    const searchinfo = { rewrittenquery: "leaf" };
    const { wikipedia } = providers(json({ query: { searchinfo, search: [{ title: "Leaf" }] } }));
    expect(await wikipedia("leef", 1)).toEqual({ hits: [], more: false, correction: "leaf" });
    expect((await wikipedia("LEEF", 1)).correction).toBe("leaf");
    expect((await wikipedia("leaf", 1)).hits).toMatchObject([{ title: "Leaf" }]);
    expect(service.requests).toHaveLength(1);
  });

  test("after a 429 it is left alone", async () => {
    const { wikipedia } = providers(status(429, { "retry-after": "30" }));
    expect([await causeOf(wikipedia("a", 1)), await causeOf(wikipedia("b", 1))]).toEqual([
      "wikimedia-wait",
      "wikimedia-wait",
    ]);
    expect(service.requests).toHaveLength(1);
  });
});

describe("SearXNG", () => {
  const reply = json({
    results: [{ url: "https://a.org/", title: "<b>A</b> & B", content: null }],
    suggestions: ["ab"],
  });

  test.each([
    ["C++ & C# loops", "C++ & C# loops"],
    ["!!w cats", "w cats"],
    ["toys for <5 years", "toys for 5 years"],
    [":de meaning", "de meaning"],
    ["!important", "important"],
    ["a < 5", "a < 5"],
    ["!!", '"!!"'],
  ])("%s is sent as %s", async (query, words) => {
    await providers(reply).searxng(query, 2);
    expect(sent()).toMatchObject({ q: words, pageno: "2", format: "json", safesearch: "1" });
  });

  test("its text is already plain, and is kept as it is", async () => {
    expect(await providers(reply).searxng("a", 1)).toMatchObject({
      hits: [{ title: "<b>A</b> & B", snippet: "" }],
      suggestions: ["ab"],
    });
  });

  test("the same search is sent once", async () => {
    const { searxng } = providers(reply);
    await Promise.all([searxng("a", 1), searxng("a", 1)]);
    await searxng("a", 1);
    expect(service.requests).toHaveLength(1);
  });

  test.each([
    ["json-off", status(403)],
    ["refused", status(302, { location: "/elsewhere" })],
    ["engines-down", json({ results: [], unresponsive_engines: [["google", "Suspended: CAPTCHA"]] })],
    ["bad-reply", "<html>Sign in to the school's network</html>"],
    ["failed", status(500)],
  ])("names the failure %s, and follows no redirect", async (cause, failure) => {
    expect(await causeOf(providers(failure).searxng("a", 1))).toBe(cause);
    expect(service.requests).toHaveLength(1);
  });
});

test("Mwmbl's pieces are joined", async () => {
  const pieces = [
    { value: "Green ", is_bold: false },
    { value: "leaf", is_bold: true },
  ];
  const found = await providers(json([{ url: "https://a.org/", title: pieces, extract: pieces }])).mwmbl(
    "C++",
    1,
  );
  expect(found).toEqual({
    hits: [{ url: "https://a.org/", title: "Green leaf", snippet: "Green leaf" }],
    more: false,
  });
  expect(sent()).toEqual({ s: "C++" });
});

test("Brave's offset is a page number, and its key goes in a header", async () => {
  const reply = {
    query: { more_results_available: true },
    web: { results: [{ url: "https://a.org/", title: "A &amp; B", description: "<strong>A</strong>" }] },
  };
  expect(await providers(json(reply)).brave("a", 2)).toMatchObject({
    hits: [{ title: "A & B", snippet: "A" }],
    more: true,
  });
  expect(sent()).toMatchObject({ offset: "1", safesearch: "moderate" });
  expect(service.requests[0].headers["x-subscription-token"]).toBe("key");
  expect((await providers(json({})).brave("a", 1)).hits).toEqual([]);
  expect(await causeOf(providers(status(401)).brave("a", 1))).toBe("bad-key");
});

test("Kiwix's feed is read, with its commas and bold words", async () => {
  const feed = `<?xml version="1.0"?><rss><channel><title>Search</title><opensearch:totalResults>1,234</opensearch:totalResults>
    <item><book><title>Wikipedia</title></book><title>Leaf &amp; stem</title><link>/content/wiki/A/Leaf</link>
    <description>A <b>leaf</b> is green</description></item></channel></rss>`;
  expect(await providers(feed, { LEGIBLE_KIWIX_BOOK: "wiki" }).kiwix("leaf", 2)).toEqual({
    hits: [{ url: `${service.url}/content/wiki/A/Leaf`, title: "Leaf & stem", snippet: "A leaf is green" }],
    more: true,
  });
  expect(sent()).toMatchObject({ "books.name": "wiki", start: "30", format: "xml" });
  expect(await causeOf(providers(status(404)).kiwix("a", 1))).toBe("no-index");
});
