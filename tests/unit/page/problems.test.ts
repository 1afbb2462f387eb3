import { describe, expect, test } from "vitest";
import { LIMITS } from "@/lib/page/limits";
import { article, linesAddedBy, PARAGRAPHS, pageOf, read, SENTENCES } from "./pages";

const titled = (title: string, body: string) => `<title>${title}</title><h1>${title}</h1>${body}`;

describe("cookie walls", () => {
  const banners = [
    "We use cookies. Accept all",
    '<div><p>This website uses cookies to give you the best experience.</p><a href="#">Got it</a></div>',
    '<div class="x1"><h2>We value your privacy</h2><p>We and our 300 partners store and access information on your device.</p><button>Agree</button></div>',
    '<div id="cookie-notice">By going on you agree to our use of cookies. <button>OK</button></div>',
    `<div><h2>Your choices</h2><p>We use cookies and data to deliver and maintain our services.</p><ul><li>Track outages and protect against spam, fraud and abuse<li>Measure how many people come and what they read</ul><p>If you choose to accept all, we will also use cookies and data to develop new services and to show personalised ads, depending on your settings.</p><button>Reject all</button><button>Accept all</button></div>`,
  ];

  test.each(banners)("alone is a wall: %s", (banner) => {
    expect(read(`<title>Sea School</title>${banner}`).problem).toBe("cookie-wall");
  });

  test.each(banners)("over an article or a stub leaves only that: %s", (banner) => {
    expect(pageOf(article("", { before: banner })).text).toBe([...SENTENCES, ...SENTENCES].join("\n"));
    expect(pageOf(`<title>Tide</title>${banner}<div><h1>Tide</h1><p>${SENTENCES[0]}</p></div>`).text).toBe(
      SENTENCES[0],
    );
  });

  test.each(banners)("inside an article is left out: %s", (banner) =>
    expect(linesAddedBy(banner)).toEqual([]),
  );

  test("an article about cookies is an article, even under a banner", () => {
    const text = [
      "Websites remember their visitors with cookies, which the browser keeps and sends back with each request.",
      'The law asks for consent, so many sites show a notice that says "We use cookies" and has a button to accept them.',
    ];
    const html = titled("How cookies work", text.map((line) => `<p>${line}</p>`).join(""));
    expect(pageOf(html).text).toBe(text.join("\n"));
    expect(pageOf(html + banners[3]).text).toBe(text.join("\n"));
  });
});

describe("bot checks", () => {
  test.each([
    ["Just a moment...", "Confirm that you are human"],
    ["Just a moment...", "<div></div><script>go()</script>"],
    [
      "Attention Required! | Cloudflare",
      "<p>Sorry, you have been blocked</p><p>This website is using a security service to protect itself.</p>",
    ],
    [
      "Sea School",
      "<p>Checking your browser before accessing example.org.</p><p>This process is automatic.</p>",
    ],
    [
      "Sea School",
      "<p>Our systems have detected unusual traffic from your computer network. Please try again later.</p>",
    ],
    ["Sea School", "<form><label><input type=checkbox> I'm not a robot</label></form>"],
    ["Access Denied", "You don't have permission to access this page on this server."],
    [
      "Making sure you're not a bot!",
      "<p>Loading</p><p>The owner of this site has set up a small test to protect the server.</p>",
    ],
    ["Sea School", "<p>Please verify you are a human to continue.</p>"],
  ])("%s: %s", (title, body) => {
    expect(read(titled(title, body))).toMatchObject({
      problem: "bot-check",
      page: null,
      needsRendering: false,
    });
  });

  test.each([
    [
      "CAPTCHA",
      "<p>A CAPTCHA is a test that a website uses to check that you are human. It often shows bent letters.</p>",
    ],
    [
      "Telling people from programs",
      '<p>Many sites show a box marked "I am not a robot". The site watches how the mouse moves towards it.</p>',
    ],
    ["Just a moment", PARAGRAPHS.repeat(2)],
    ["Tides", `${PARAGRAPHS}<form><p>Please confirm that you are human</p><input></form>`],
  ])("are not the article %s", (title, body) => expect(read(titled(title, body)).problem).toBeNull());
});

describe("language", () => {
  const french =
    "La marée est la variation de la hauteur du niveau des mers, causée par la Lune et par le Soleil, et elle revient deux fois par jour.";

  test.each([
    [
      "ar",
      '<html lang="ar" dir="rtl"><p>المد والجزر ظاهرة طبيعية تحدث في مياه البحار والمحيطات بسبب جاذبية القمر والشمس ودوران الأرض.</p>',
    ],
    ["fr", `<html lang="en"><nav><a href="/">Home and all the other pages</a></nav><p>${french}</p>`],
    ["ja", "<p>潮汐とは、月と太陽の引力によって海面が周期的に上下する現象のことです。</p>"],
    ["de", "<p>Die Gezeiten sind die Bewegungen des Meeres, die durch den Mond entstehen.</p>"],
    // Dutch has "of" and Polish "to", and any language may name an English title.
    [
      "nl",
      "<p>Of het nu eb of vloed is, of het waait of regent, de zee is altijd in beweging door de maan.</p>",
    ],
    [
      "pl",
      "<p>To jest morze, a to jest księżyc. To on sprawia, że woda się podnosi, i to dwa razy dziennie.</p>",
    ],
    [
      "ja",
      "<p>潮の満ち引きは月の引力で起こります。詳しくは The Moon and the Tides of the Sea という本を読んでください。</p>",
    ],
    ["und", "<p>ជំនោរគឺជាការឡើងចុះនៃកម្រិតទឹកសមុទ្រដែលបណ្តាលមកពីព្រះច័ន្ទ និងព្រះអាទិត្យ ហើយវាកើតឡើងពីរដងក្នុងមួយថ្ងៃ។</p>"],
  ])("%s is not English", (language, html) =>
    expect(read(html)).toMatchObject({ problem: "not-english", language }),
  );

  test("English is English under a wrong label, or when it quotes French", () => {
    expect(pageOf(`<html lang="de">${PARAGRAPHS}`).language).toBe("en");
    expect(pageOf(`<blockquote>${french} ${french}</blockquote>${PARAGRAPHS}`).language).toBe("en");
  });
});

describe("pages with little text", () => {
  const script = '<script src="app.js"></script>';

  test.each([
    ["", "no-text", false],
    [`<div id="app"></div>${script}`, "no-text", true],
    [`<p>Loading…</p><p>You need to enable JavaScript to run this app.</p>${script}`, "no-text", true],
    [`<p>${SENTENCES[0]}</p><script type="application/ld+json">{}</script>`, null, false],
    [`<p>${SENTENCES[0]}</p>${script}`, null, true],
    [article(script), null, false],
  ])("%#", (html, problem, needsRendering) => expect(read(html)).toMatchObject({ problem, needsRendering }));
});

describe("limits", () => {
  const cpuSeconds = (run: () => void) => {
    const before = process.cpuUsage();
    run();
    return process.cpuUsage(before).user / 1e6;
  };

  test.each([
    ["nesting", "<div>".repeat(1_000_000)],
    ["nesting that the parser's stack does not show", "<form><div></form>".repeat(LIMITS.depth - 20)],
    ["elements", "<br>".repeat(1_000_000)],
    ["attributes", `<p ${Array.from({ length: 200_000 }, (_, index) => `a${index}`).join(" ")}>`],
  ])("too much %s is refused quickly", (_, html) => {
    expect(cpuSeconds(() => expect(read(html).problem).toBe("too-complex"))).toBeLessThan(2);
  });

  test.each([
    [
      "nesting just inside the limit",
      `${"<div><p>The sea is wide, and deep.</p>".repeat(LIMITS.depth - 10)}${PARAGRAPHS.repeat(300)}`,
    ],
    ["many paragraphs", `<div>The sea is wide, and the sea is deep.</div>`.repeat(15_000)],
    ["one endless word", article(`<p>= ${"a".repeat(500_000)}1</p>`)],
    [
      "endless spaces and marks",
      `<title>${"a - ".repeat(50_000)}</title><style>${"/* a".repeat(50_000)}</style>${PARAGRAPHS}<p>${" ".repeat(200_000)}${"\\(".repeat(50_000)}`,
    ],
    ["many pictures", article('<p><img src="a.png"></p>'.repeat(15_000))],
  ])("%s is read in proportionate time", (_, html) => {
    expect(cpuSeconds(() => expect(read(html).problem).not.toBe("too-complex"))).toBeLessThan(3);
  });
});
