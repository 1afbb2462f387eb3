// Headless browsers have no voices and no Translator, so these stand in for the two, by their specifications.
import { answersOf, button, expect, glossIn, paste, saved, test, word } from "./fixtures";

const TEXT = "The ocelot hunts by the river. Mr. Okonkwo saw it.\n\nOcelots are nocturnal.";

function addVoices(voices) {
  const said = [];
  const speech = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: (utterance) => said.push(utterance),
    cancel: () => said.at(-1)?.onerror({ error: "interrupted" }),
  });
  Object.defineProperty(window, "speechSynthesis", { value: speech });
  Object.assign(window, {
    said,
    SpeechSynthesisUtterance: class {
      constructor(text) {
        this.text = text;
      }
    },
  });
}

const openSheet = async (page, text) => {
  await word(page, text).click();
  await button(page, "More").click();
};

test("the text is read aloud a sentence at a time, marked, by a voice on the device, at the learner's speed", async ({
  page,
}) => {
  await page.addInitScript(addVoices, [
    { name: "remote", lang: "en-US", localService: false, default: true },
    { name: "local", lang: "en-GB", localService: true, default: false },
  ]);
  await paste(page, TEXT);
  const last = () =>
    page.evaluate(() => {
      const { text, rate, voice } = said.at(-1) ?? {};
      return [text, rate, voice?.name, [...(CSS.highlights.get("spoken") ?? [])].join()];
    });
  const finish = () => page.evaluate(() => said.at(-1).onend());
  const saying = (text, rate) => expect.poll(last).toEqual([text, rate, "local", text]);
  await button(page, "Read aloud").click();
  await saying("The ocelot hunts by the river.", 0.9);
  await finish();
  await saying("Mr. Okonkwo saw it.", 0.9);
  await button(page, "Reading options").click();
  await page.getByLabel("0.6×").click();
  await page.keyboard.press("Escape");
  await saying("Mr. Okonkwo saw it.", 0.6);
  await button(page, "Pause").click();
  await openSheet(page, "nocturnal");
  await button(page, "Listen from here").click();
  await saying("Ocelots are nocturnal.", 0.6);
  await finish();
  await expect(button(page, "Read aloud")).toBeVisible();
});

test("a browser with no English voice and no Translator says so, and offers no translation", async ({
  page,
}) => {
  await page.addInitScript(addVoices, [{ name: "Kyoko", lang: "ja-JP", localService: true, default: true }]);
  await page.addInitScript(() => delete window.Translator);
  await glossIn(page, "es");
  await paste(page, TEXT);
  await button(page, "Read aloud").click();
  await expect(page.getByText("no English voice")).toBeVisible();
  await openSheet(page, "ocelot");
  await expect(button(page, "Listen from here")).toBeVisible();
  await expect(button(page, "Translate the sentence")).toBeHidden();
  await page.keyboard.press("Escape");
  await button(page, "Reading options").click();
  await expect(page.getByText("cannot translate sentences")).toBeVisible();
});

test("a sentence is translated by the browser's Translator, which may fail at first", async ({ page }) => {
  await page.addInitScript(() => {
    let tries = 0;
    window.Translator = {
      availability: async () => "downloadable",
      async create({ sourceLanguage, targetLanguage }) {
        if (tries++ === 0) throw new DOMException("", "NetworkError");
        return { translate: async (text) => `<i>${sourceLanguage}>${targetLanguage} ${text}`, destroy() {} };
      },
    };
  });
  await glossIn(page, "es");
  await paste(page, TEXT);
  await openSheet(page, "ocelot");
  await button(page, "Translate the sentence").click();
  await expect(page.getByText("could not translate")).toBeVisible();
  await button(page, "Try again").click();
  await expect(page.getByText("<i>en>es The ocelot hunts by the river.")).toBeVisible();
});

test("the reader works on when the browser translates the whole page", async ({ page }) => {
  await paste(page, TEXT);
  await expect(word(page, "ocelot")).toHaveAttribute("data-above");
  // As Chrome does: each text node gives way to an element, now and as new ones come.
  await page.evaluate(() => {
    document.documentElement.lang = "ko";
    function translate() {
      const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
      const found = [];
      while (nodes.nextNode()) found.push(nodes.currentNode);
      for (const node of found)
        if (node.parentElement.translate && !node.parentElement.closest("font, script"))
          node.replaceWith(Object.assign(document.createElement("font"), { textContent: node.data }));
    }
    translate();
    new MutationObserver(translate).observe(document.body, { childList: true, subtree: true });
  });
  const before = await page.getByText(/You know about/).textContent();
  await word(page, "ocelot").click();
  await saved(page);
  await expect(page.getByText(/You know about/)).not.toHaveText(before);
  await page.context().setOffline(true);
  await word(page, "river").click();
  await expect(page.getByText("1 answer not saved yet")).toBeVisible();
  await word(page, "hunts").click();
  await expect(page.getByText("2 answers not saved yet")).toBeVisible();
  await page.context().setOffline(false);
  await saved(page);
  await button(page, "More").click();
  await button(page, "Learn it").click();
  await expect.poll(async () => (await answersOf(page)).length).toBe(3);
  expect(await (await page.request.get("/api/vocabulary/export?format=csv")).text()).toContain(
    "The ocelot hunts by the river.",
  );
});
