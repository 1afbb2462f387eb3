import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { afterAll, beforeAll, expect, test } from "vitest";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { readWordList } from "@/lib/word-lists/read";
import { type ExportedWord, writeAnki, writeLute } from "@/lib/word-lists/write";
import { installPeers, runWithPeers } from "../support/peers";

const folder = mkdtempSync(join(tmpdir(), "legible-word-lists-"));
beforeAll(installPeers, 600_000);
afterAll(() => rmSync(folder, { recursive: true }));

/** Lute imports typed.csv, and exports what it then has. */
const THROUGH_LUTE = `
import json, os, tempfile
from lute.app_factory import create_app
from lute.db import db
from lute.language.service import Service as Languages
from lute.termimport.service import Service as Terms

with open("config.yml", "w") as config:
    json.dump({"ENV": "prod", "DBNAME": "lute.db", "DATAPATH": tempfile.mkdtemp(dir=os.getcwd())}, config)
app = create_app("config.yml")
with app.app_context():
    for name in ("English", "German"):
        Languages(db.session).load_language_def(name)
    Terms(db.session).import_file("typed.csv")
filters = dict(filtLanguage=0, filtParentsOnly="false", filtAgeMin="", filtAgeMax="", filtStatusMin=0,
               filtStatusMax=99, filtIncludeIgnored="true", filtTermIDs="")
column = {"columns[0][data]": "WoText", "columns[0][name]": "WoText", "columns[0][orderable]": "true"}
reply = app.test_client().post("/term/export_terms", data=filters | column)
assert reply.status_code == 200, reply.text
open("Terms.csv", "wb").write(reply.data)
`;

test("a list exported by Lute imports", { timeout: 180_000 }, async () => {
  const typed = [
    "language,term,parent,translation,status",
    "English,harbours,harbour,puertos,W",
    'English,thwart,,"frustrar, impedir",2',
    "English,give up,,rendirse,4",
    "English,meadow,,,5",
    "English,Okonkwo,,,I",
    "German,Hafen,,harbour,5",
  ];
  writeFileSync(join(folder, "typed.csv"), typed.join("\n"));
  await runWithPeers(THROUGH_LUTE, folder);

  const { format, entries, skipped } = await readWordList(readFileSync(join(folder, "Terms.csv")));
  expect(format).toBe("lute");
  expect(entries.sort((a, b) => a.lemma.localeCompare(b.lemma))).toEqual([
    { lemma: "give up", status: "learning", note: "rendirse" },
    { lemma: "harbor", status: "known", note: "puertos" },
    { lemma: "meadow", status: "known" },
    { lemma: "thwart", status: "unknown", note: "frustrar, impedir" },
  ]);
  expect(skipped.map(({ reason }) => reason).sort()).toEqual(["ignored", "other-language"]);
});

test("Lute imports the Lute file whole, and its own export comes back", { timeout: 180_000 }, async () => {
  const words: ExportedWord[] = [
    { lemma: "harbor", status: "known", gloss: "港", note: 'a "safe" place,\nfor boats' },
    { lemma: "give up", status: "learning", gloss: "=stop" },
    { lemma: "thwart", status: "unknown" },
  ];
  // Lute cuts terms into tokens by its own rules, and fails whole if two come out the same.
  const lemmas = lexicon().lemmas.filter(
    (lemma, at) => at % 200 === 0 || (at % 5 === 0 && /[^a-z]/.test(lemma)),
  );
  const more = [...new Set([...lemmas, "3d", "o'clock", "a.m", "well-known", "well known"])]
    .filter((lemma) => !words.some((word) => word.lemma === lemma))
    .map((lemma): ExportedWord => ({ lemma, status: "known" }));
  writeFileSync(join(folder, "typed.csv"), writeLute(words) + writeLute(more, false));
  await runWithPeers(THROUGH_LUTE, folder);

  const exported = readFileSync(join(folder, "Terms.csv"));
  const terms = parse(exported, { columns: true }).map(({ term, status, translation }) => [
    term.replaceAll("\u200b", ""),
    status,
    translation,
  ]);
  expect(terms.sort()).toEqual(
    [
      ["harbor", "99", 'a "safe" place,\nfor boats\n港'],
      ["give up", "3", "\u2060=stop"],
      ["thwart", "1", ""],
      ...more.map(({ lemma }) => [lemma, "99", ""]),
    ].sort(),
  );
  expect((await readWordList(exported)).entries).toEqual(
    expect.arrayContaining(words.map(({ lemma, status }) => expect.objectContaining({ lemma, status }))),
  );
});

const THROUGH_ANKI = `
import json, os
from anki.collection import Collection, ImportCsvRequest

def imported(name, extra_fields):
    collection = Collection(os.path.abspath(name + ".anki2"))
    basic = collection.models.by_name("Basic")
    for field in extra_fields:
        collection.models.add_field(basic, collection.models.new_field(field))
    collection.models.update_dict(basic)
    path = os.path.abspath("legible.txt")
    collection.import_csv(ImportCsvRequest(path=path, metadata=collection.get_csv_metadata(path, None)))
    collection.export_note_csv(out_path=os.path.abspath(name + ".txt"), limit=None, with_html=True,
                               with_tags=True, with_deck=True, with_notetype=True, with_guid=True)
    notes = [collection.get_note(id) for id in sorted(collection.find_notes(""))]
    return [note.fields + note.tags for note in notes]

print(json.dumps({"basic": imported("basic", []), "full": imported("full", ["Sentence", "Note", "URL"])}))
`;

test("Anki imports the Anki file with its fields in place, and its own export comes back", {
  timeout: 180_000,
}, async () => {
  const words: ExportedWord[] = [
    {
      lemma: "harbor",
      status: "known",
      gloss: "港",
      sentence: 'The "harbor"\twas calm.',
      note: "<b>a</b>\n#2",
      url: "https://example.org/a",
    },
    { lemma: "thwart", status: "learning", gloss: "=stop" },
  ];
  writeFileSync(join(folder, "legible.txt"), writeAnki(words));
  const { basic, full } = JSON.parse(await runWithPeers(THROUGH_ANKI, folder));

  expect(basic).toEqual([
    ["harbor", "港", "legible::known"],
    ["thwart", "\u2060=stop", "legible::learning"],
  ]);
  expect(full[0]).toEqual([
    "harbor",
    "港",
    "The &quot;harbor&quot;\twas calm.",
    "&lt;b&gt;a&lt;/b&gt;<br>#2",
    "https://example.org/a",
    "legible::known",
  ]);
  expect(await readWordList(readFileSync(join(folder, "basic.txt")))).toMatchObject({
    format: "anki",
    entries: [
      { lemma: "harbor", status: "known", note: "港" },
      { lemma: "thwart", status: "learning" },
    ],
    skipped: [],
  });
});
