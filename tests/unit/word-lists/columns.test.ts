import { describe, expect, test } from "vitest";
import { ENCODINGS } from "@/lib/word-lists/choices";
import { previewWordList, readWordList } from "@/lib/word-lists/read";

const read = (text: string, choices = {}) => readWordList(Buffer.from(text), choices);
const summary = async (text: string, choices = {}) =>
  (await read(text, choices)).entries.map(({ lemma, note }) => (note ? `${lemma}:${note}` : lemma)).join(" ");
const anki = (settings: string, ...notes: string[]) =>
  `#separator:tab\n#html:true\n${settings}\n${notes.join("\n")}`;

const BOTH = "harbor:puerto lantern:farol";
const ENGLISH = "river lake meadow forest valley island desert cliff marsh".split(" ");
const GERMAN = "Fluss Teich Wiese Gebirge Ufer Insel Wüste Klippe Sumpf".split(" ");

describe("the words are found", () => {
  test.each([
    ["a front of several lines", anki("", "harbour<br>/ˈhɑːbə/\tpuerto", "<div>lantern</div>noun\tfarol")],
    ["lines in a spreadsheet's cell", '"harbour\n(n.)",puerto\n"lantern\nA lantern shone.",farol'],
    ["a pronunciation or a part of speech after the word", "harbour /ˈhɑːbə/ n.;puerto\nlantern noun;farol"],
    ["columns of them", "1,noun,harbour,/ˈhɑːbə/,A2,puerto\n2,n.,lantern,[ˈlæntən],B2,farol"],
    [
      "saved translations",
      "English,Spanish,harbour,puerto\nSpanish,English,farol,lantern\nGerman,Spanish,Tag,día",
    ],
    ["their languages in the user's own", "スペイン語,英語,puerto,harbour\n英語,スペイン語,lantern,farol"],
    [
      "their languages as codes, under a header",
      "from,to,text,result\nen,es,harbour,puerto\nen-GB,es,lantern,farol",
    ],
    [
      "one column of languages",
      "English,harbour,puerto\nGerman,Hafen,puerto\nEnglish,lantern,farol\nEnglish,lantern,luz",
    ],
    ["remarks after them", "puerto,harbour,ask the teacher\nfarol,lantern,seen twice"],
    [
      "a chat's code marks round the list",
      `\`\`\`tsv\n${anki("#deck column:1", "Sea\tharbour\tpuerto", "Home\tlantern\tfarol")}\n\`\`\`\n`,
    ],
    ["a heading that is a language", "Spanish,English\npuerto,harbour\nfarol,lantern"],
    ["English on the back", "Front,Back\npuerto,harbour\nfarol,lantern"],
    ["the same in Anki", anki("#columns:Front\tBack", "puerto\tharbour", "farol\tlantern")],
    ["both directions in one list", "harbour,puerto\nfarol,lantern"],
    [
      "two note types",
      anki("#notetype column:1", 'A\tharbour\t<img src="a.jpg">\tpuerto', "B\t2_1\tlantern\tfarol"),
    ],
    ["two note types that are not named", anki("", "harbour\t\tpuerto", "2_1\tlantern\tfarol")],
  ])("with %s", async (_, text) => expect(await summary(text)).toBe(BOTH));

  test.each([
    [
      "headword,pos\nharbor/harbour,noun\nlantern,noun\nclose 1,verb\nclose²,adjective",
      "harbor lantern close",
    ],
    [
      "word\nactor / actress\nlook at/for\ngive sth up\nUnit 3\nexample.org/river",
      "actor actress look at give up",
    ],
    ['word\n"big, large"\n"Well, I never."\nphrasal verb', "big large phrasal verb"],
    ["Cat\nDog\nHen\nWord\nFox", "cat dog hen word fox"],
    ["река,river\nозеро,lake\nслово,word\nморе,sea", "river:река lake:озеро word:слово sea:море"],
    ["nature,river,río\nnature,lake,lago\nnature,sea,mar", "river:río lake:lago sea:mar"],
    [
      "rivière,river\ntable,table\nélément,element\nchien,dog",
      "river:rivière table:table element:élément dog:chien",
    ],
    [
      "a safe place for boats,harbour\na light to carry,lantern",
      "harbor:a safe place for boats lantern:a light to carry",
    ],
    [
      "ultracrepidarian,critic\nfeeble,weak\nglee,joy\nmeddle,pry",
      "ultracrepidarian:critic feeble:weak glee:joy meddle:pry",
    ],
    ["France,Francia\nFrench,francés\nTV,tele", "france:Francia french:francés tv:tele"],
  ])("%j", async (text, expected) => expect(await summary(text)).toBe(expected));

  test("an example on the front or in a column of its own is kept", async () => {
    const sentence = "Two herons stood in the water.";
    for (const note of [`heron<br><i>${sentence}</i>\tgarza`, `heron\t${sentence}\tgarza`])
      expect((await read(anki("", note))).entries).toEqual([
        { lemma: "heron", status: null, note: "garza", sentence },
      ]);
  });

  test("a deck in another language is left out and named, and the English one is read", async () => {
    const collection = anki(
      "#notetype column:1\n#deck column:2",
      ...GERMAN.map((word, at) => `Basic\tGerman\t${word}\t言葉${at}`),
      ...ENGLISH.map((word) => `Basic\tEnglish\t${word}\t`),
    );
    const { entries, skipped, tables } = await read(collection);
    expect(entries.map(({ lemma }) => lemma)).toEqual(ENGLISH);
    expect(skipped.map(({ reason }) => reason)).toEqual(GERMAN.map(() => "no-column"));
    expect(tables).toMatchObject([
      { name: "Basic, German", column: 0 },
      { name: "Basic, English", column: 3 },
    ]);
    expect((await read(collection, { column: ["3", "0"], force: true })).entries).toHaveLength(GERMAN.length);
  });
});

describe("the learner's choice", () => {
  const LIST = "word,opposite,Spanish\nhot,cold,caliente\nwet,dry,mojado";
  test.each([
    [{}, "hot:caliente wet:mojado"],
    [{ column: ["2"] }, "cold:caliente dry:mojado"],
    [{ column: ["Opposite"], noteColumn: ["word"] }, "cold:hot dry:wet"],
    [{ noteColumn: ["0"] }, "hot wet"],
    [{ column: ["3"], noteColumn: ["3"], force: true }, "caliente:hot mojado:wet"],
  ])("%j", async (choices, expected) => expect(await summary(LIST, choices)).toBe(expected));

  test.each([
    [{ column: ["Spanish"] }, /Most words in column 3 are not English. It begins: “caliente”, “mojado”/],
    [{ column: ["4"] }, /no column “4”.* 1 to 3/],
    [{ noteColumn: ["French"] }, /no column “French”/],
    [{ column: ["1", "2"] }, /has 1 table/],
    [{ column: ["0"] }, /No column/],
  ])("%j is refused", (choices, message) => expect(read(LIST, choices)).rejects.toThrow(message));

  test("sending back the columns that were shown changes nothing", async () => {
    for (const text of [LIST, "harbour,puerto\nfarol,lantern", "Lemma|Word|Level\nriver||0\n|lakes|0"]) {
      const list = await read(text);
      const [{ column, noteColumn }] = list.tables;
      expect(await read(text, { column: [`${column}`], noteColumn: [`${noteColumn}`] })).toEqual(list);
    }
  });
});

test.each([
  ["Czech", "term,status\npřístav,1\nlucerna,2\nmost,99"],
  ["French", "maison\ntable\nélément\nhôtel\norange"],
  ["German", anki("", ...GERMAN)],
  ["Russian, with an English word", "река\nозеро\nlake"],
])("a list in %s is stopped, and can still be looked at", async (_, text) => {
  await expect(read(text)).rejects.toMatchObject({ code: "list-not-english" });
  expect((await previewWordList(Buffer.from(text), {})).tables[0].rows.length).toBeGreaterThan(2);
});

describe("Excel's plain CSV", () => {
  // Each holds a header in its own language, then "mountain" and "river" with these notes.
  test.each([
    ["shift_jis", "klCM6iyI05ahDQptb3VudGFpbiyOUg0Kcml2ZXIsg1yBW4NYlVyHQA0K", "山", "ソース表①"],
    ["gbk", "taW0yizKzdLlDQptb3VudGFpbizJvcL2DQpyaXZlciy608H3DQo=", "山脉", "河流"],
    ["big5", "s+amciykpKTlDQptb3VudGFpbiykc6/fDQpyaXZlciyzXKZoqmUNCg==", "山脈", "許多河"],
    ["euc-kr", "tNy+7iy25g0KbW91bnRhaW4su+oNCnJpdmVyLIxjILCtDQo=", "산", "똠 강"],
    [
      "windows-1252",
      "d29yZCzcYmVyc2V0enVuZw0KbW91bnRhaW4sbW9udGHxYQ0Kcml2ZXIsk3Ltb5QNCg==",
      "montaña",
      "“río”",
    ],
    ["windows-1251", "8evu4u4s7+Xw5eLu5A0KbW91bnRhaW4s4+7w4A0Kcml2ZXIs8OXq4A0K", "гора", "река"],
    ["windows-1250", "d29yZCxw+GVrbGFkDQptb3VudGFpbixob3JhDQpyaXZlciz4ZWthDQo=", "hora", "řeka"],
  ])(
    "in %s is refused with the cause, and read once that is named",
    async (encoding, base64, mountain, river) => {
      const bytes = Buffer.from(base64, "base64");
      await expect(readWordList(bytes)).rejects.toThrow(/encoding is not UTF-8.*CSV UTF-8/);
      expect(await readWordList(bytes, { encoding })).toMatchObject({
        entries: [
          { lemma: "mountain", note: mountain },
          { lemma: "river", note: river },
        ],
        skipped: [],
      });
    },
  );

  test("a byte-order mark outweighs the choice, and every encoding on offer exists", async () => {
    for (const encoding of ENCODINGS) {
      expect(await summary("\ufeffriver,川", { encoding })).toBe("river:川");
      expect(await summary("river,rio", { encoding })).toBe("river:rio");
    }
  });

  test("a picture is not blamed on its encoding", () =>
    expect(readWordList(Buffer.from("\x89PNG\r\n\x1a\n\0\0", "latin1"))).rejects.toThrow("not a word list"));
});
