import fc from "fast-check";
import { expect, test } from "vitest";
import { createLister } from "@/lib/providers/listing";
import { canonicalKey, mergeHits } from "@/lib/providers/merge";
import { ProviderFailure } from "@/lib/providers/provider";

const hit = (url: string) => ({ url, title: "Title", snippet: "" });
const provider = (name, urls: string[], size = 20) => ({
  name,
  search: async (_query, page) => ({
    hits: urls.slice((page - 1) * size, page * size).map(hit),
    more: page * size < urls.length,
  }),
});
const samples = provider("library", ["https://sample.example/"]);
const list = (providers, page = 1, count = 10) =>
  createLister(providers, samples).list({
    query: "q",
    page,
    count,
    providers: providers.map(({ name }) => name),
  });

test("spellings of one address are one page", () => {
  const spellings = [
    "https://en.wikipedia.org/wiki/Leaf_(plant)",
    "http://en.m.wikipedia.org/wiki/Leaf_%28plant%29/?utm_source=x",
    "https://www.en.wikipedia.org/wiki/Leaf_(plant)#top",
  ];
  expect(mergeHits([spellings.map(hit)])).toHaveLength(1);
  expect(canonicalKey("https://a.org/?b=1&a=2")).toBe(canonicalKey("https://a.org/index.html?a=2&b=1"));
});

test("an easier version, another query or another case is another page", () => {
  const pages = [
    "https://en.wikipedia.org/wiki/Leaf",
    "https://simple.wikipedia.org/wiki/Leaf",
    "https://a.org/p?level=1",
    "https://a.org/p?level=2",
    "https://a.org/Aids",
    "https://a.org/AIDS",
  ];
  expect(mergeHits([pages.map(hit)])).toHaveLength(6);
});

test("addresses that are not web pages are dropped", () => {
  expect(
    mergeHits([["javascript:alert(1)", "", "data:text/html,a", "https://a.org/%"].map(hit)]).map(
      ({ url }) => url,
    ),
  ).toEqual(["https://a.org/%"]);
});

test("paging shows every result once, whatever the providers' page sizes", async () => {
  const urls = fc
    .uniqueArray(fc.nat(60), { maxLength: 40 })
    .map((ids) => ids.map((id) => `https://a.org/${id}`));
  const size = fc.integer({ min: 4, max: 25 });
  await fc.assert(
    fc.asyncProperty(urls, urls, size, size, size, async (a, b, sizeA, sizeB, count) => {
      const shown: string[] = [];
      for (let page = 1, more = true; more; page++) {
        const listing = await list([provider("searxng", a, sizeA), provider("brave", b, sizeB)], page, count);
        shown.push(...listing.hits.map(({ url }) => url));
        more = listing.more;
        expect(page === 1 || listing.hits.length > 0).toBe(true);
      }
      expect(shown.toSorted()).toEqual([...new Set([...a, ...b])].sort());
    }),
  );
});

test("providers that fail or are slow are named, and the others' results stand", async () => {
  const listing = await list([
    { name: "wikipedia", search: () => Promise.reject(new ProviderFailure("unreachable")) },
    { name: "mwmbl", search: () => new Promise(() => {}) },
    provider("searxng", ["https://a.org/"]),
  ]);
  expect(listing.providers.map(({ problem }) => problem)).toEqual(["unreachable", "slow", null]);
  expect(listing.hits).toHaveLength(1);
});

test("samples show only when nobody else has results", async () => {
  expect(await list([provider("library", []), provider("searxng", [])])).toMatchObject({
    fromSamples: true,
    hits: [{ url: "https://sample.example/" }],
  });
  expect(await list([provider("library", []), provider("searxng", ["https://a.org/"])])).toMatchObject({
    fromSamples: false,
    hits: [{ url: "https://a.org/" }],
  });
});

test("exactly one page of results has no next, though the provider cannot tell", async () => {
  const urls = Array.from({ length: 10 }, (_, at) => `https://a.org/${at}`);
  const blind = {
    name: "searxng",
    search: async (_, page) => ({ hits: page === 1 ? urls.map(hit) : [], more: page === 1 }),
  };
  expect(await list([blind])).toMatchObject({ more: false, providers: [{ problem: null }] });
});

test("a search that Legible's pace holds up waits in line, for one provider, and keeps its place", async () => {
  const urls = Array.from({ length: 11 }, (_, at) => `https://a.org/${at}`);
  const inLine: string[] = [];
  let open = () => {};
  const turn = new Promise<void>((resolve) => (open = resolve));
  const paced = (name) => ({
    name,
    async search(query, page, { patienceMs }) {
      if (!patienceMs) throw new ProviderFailure("needs-contact");
      inLine.push(name);
      return turn.then(() => provider(name, urls).search(query, page));
    },
  });
  const lister = createLister(
    [provider("library", []), paced("simple-wikipedia"), paced("wikipedia")],
    samples,
  );
  const ask = (patient: AbortSignal) =>
    lister.list({
      query: "q",
      page: 1,
      count: 10,
      providers: ["library", "simple-wikipedia", "wikipedia"],
      patient,
    });
  expect(await ask(AbortSignal.abort())).toMatchObject({ waiting: true, hits: [], fromSamples: false });
  const served = ask(new AbortController().signal);
  open();
  expect(await served).toMatchObject({ waiting: false, hits: { length: 10 } });
  expect(inLine).toEqual(["simple-wikipedia"]);
});
