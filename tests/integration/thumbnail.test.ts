import { expect, test, vi } from "vitest";
import { describePage } from "@/lib/thumbnail/describe";
import { createGenerator } from "@/lib/thumbnail/generator";
import { createHubSummariser } from "@/lib/thumbnail/hub-summaries";
import { loadT5 } from "@/lib/thumbnail/t5";
import { hubModelsFolder } from "@/models/training/prompt-forest/hub-models";
import { json, photo, providerMapping, standIn } from "../unit/thumbnail/stand-in";

const modelsFolder = await hubModelsFolder();

const figure = (name: string, caption: string) => ({
  url: `https://a.example/${name}.jpg`,
  alt: "",
  caption,
});
const article = {
  title: "Volcanoes",
  prose: `A volcano is an opening in the ground where hot rock and gas escape. The hot rock is called magma while it is below the surface. After an eruption it cools and builds a mountain.
Where they form
Most volcanoes stand where two tectonic plates meet. One plate sinks under the other and starts to melt. Many of them lie in a ring around the Pacific Ocean.
Farmers often live near volcanoes because the soil is rich. Ash feeds grapes, coffee and rice. Whole towns have been buried by it too.
Our newsletter comes out every Friday. You can sign up with an email address. We never share your details.`,
  figures: [
    figure("cake", "Ten easy chocolate cakes for a birthday party"),
    figure("site-logo", "Volcano World"),
    figure("etna", "Lava pours from the crater of Etna"),
  ],
};

test("the real models turn an article into a prompt, and the real client turns that into a picture", async () => {
  const { prompt, candidates, summary, figures, problem } = await describePage(article, {
    modelsFolder,
  });
  expect(prompt).toMatch(/volcano/i);
  expect(candidates[0]?.text).toBe(prompt);
  expect(candidates).toContainEqual({ text: "Volcanoes", origin: "title", good: expect.any(Number) });
  expect(candidates.filter(({ origin }) => origin === "summary").length).toBeGreaterThan(1);
  expect(JSON.stringify(candidates)).not.toMatch(/newsletter/i);
  expect(summary).toBe("A volcano is an opening in the ground where hot rock and gas escape.");
  // Its caption shares no word with the title or the opening.
  expect(figures).toEqual([article.figures[2]]);
  expect(problem).toBeNull();

  const picture = await photo();
  const { url, fetch, calls } = await standIn((_, response) => response.end(picture));
  const generator = createGenerator({
    hfEndpoint: url,
    fetch,
    warn() {},
    takeFromDailyCap: async () => true,
  });
  expect((await generator?.generate(prompt))?.problem).toBeNull();
  expect(calls[0]?.body.inputs).toMatch(/volcano/i);
});

test("the graphs answer as FLAN-T5 does, alone or in a batch of mixed lengths", async () => {
  const write = await loadT5(modelsFolder);
  const requests = [
    "Translate to German: My name is Arthur",
    "Answer yes or no. Is the sky blue on a clear day in the summer, when there are no clouds at all?",
    "translate English to French: The house is very small and the garden is big.",
  ];
  // As the transformers library gives them from the same weights, unrounded.
  const expected = ["Meine Namen ist Arthur.", "no", "Le maison est très petit et le jardin est grande."];
  expect(await write(requests)).toEqual(expected);
  expect(await write(requests.slice(0, 1))).toEqual(expected.slice(0, 1));
});

test("a key term that the summaries bear out passes one that is only repeated", async () => {
  const terms = ["newsletter", "hot rock"].map((text, at) => ({
    text,
    lemmas: text.split(" "),
    weight: 2 - at,
  }));
  const described = await describePage({ ...article, terms }, { modelsFolder });
  expect(described.terms.map(({ text }) => text)).toEqual(["hot rock", "newsletter"]);
});

test.each([
  { title: "", prose: "" },
  { title: "Shopping list", prose: "milk\neggs" },
  { title: "x".repeat(100_000), prose: "(a. ".repeat(500_000) },
  { title: "</s> <pad>", prose: "The token <pad> fills a row and </s> ends it." },
])("a page with little or odd text is still described (%#)", async (page) => {
  const { candidates, prompt } = await describePage({ ...page, figures: [] }, { modelsFolder });
  expect(candidates.every(({ good }) => good >= 0 && good <= 1)).toBe(true);
  expect(prompt.length).toBeLessThanOrEqual(200);
});

test("Hugging Face may write the summaries, and the local T5 takes over when it refuses", async () => {
  let status = 200;
  const { fetch, calls } = await standIn(({ path }, response) =>
    path.startsWith("/api/")
      ? json(response, {
          pipeline_tag: "summarization",
          ...providerMapping("hf-inference", "facebook/bart-large-cnn", "summarization"),
        })
      : json(response, [{ summary_text: "Hot rock escapes from volcanoes. More follows." }], status),
  );
  const warn = vi.fn();
  const options = {
    modelsFolder,
    hubSummariser: createHubSummariser({ hfToken: "hf_notARealToken", fetch, warn }),
  };
  const remote = await describePage(article, options);
  expect(remote.candidates.map(({ text }) => text).sort()).toEqual([
    "Hot rock escapes from volcanoes",
    "Volcanoes",
  ]);

  status = 402;
  expect(await describePage(article, options)).toEqual({
    ...(await describePage(article, { modelsFolder })),
    problem: "no-credit",
  });
  const callsBefore = calls.length;
  await describePage(article, options);
  expect([calls.length, warn.mock.calls]).toEqual([callsBefore, [["no-credit"]]]);
});
