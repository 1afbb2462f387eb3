import fc from "fast-check";
import { expect, test } from "vitest";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { lexicon } from "@/lib/vocabulary/lexicon";

test.each(
  `mice:mouse ran:run studies:study bigger:big was:be children:child hoping:hope hopping:hop singing:sing found:find
  founding:founded colour:color colours:color centre:center organised:organize travelled:travel grey:gray
  dialog:dialogue chloroplasts:chloroplast thylakoids:thylakoid phosphorylating:phosphorylate MICE:mouse
  Doesn’t:do cannot:can boy's:boy naïve:naive brothers-in-law:brother-in-law sub-shells:sub-shell
  geese:goose oxen:ox lice:louse strode:stride wove:weave stank:stink strove:strive trod:tread swum:swim forsook:forsake
  rang:ring tore:tear spun:spin borne:bear lain:lie slain:slay underwent:undergo nuclei:nucleus genera:genus
  theses:thesis alumni:alumnus upped:up farther:far`
    .split(/\s+/)
    .map((pair) => pair.split(":")),
)("%s is a form of %s", (form, lemma) => {
  expect(lemmaOf(form)).toBe(lemma);
});

test.each(
  `news species physics bed during ceiling number left series always lens morning seed need forest honest teacher corner
  interesting building hour four advertise analysis bus this glorbus constructor
  ground data media wound rose molten graffiti stamina offer`.split(/\s+/),
)("%s is its own lemma", (word) => {
  expect(lemmaOf(word)).toBe(word);
});

test("phrases fold word by word, and marks fall away", () => {
  expect(lemmaOf("  Opportunity   Costs! ")).toBe("opportunity cost");
  expect(lemmaOf("“boys’”")).toBe("boy");
  expect(lemmaOf(" ?! ")).toBe("");
});

test("every lemma of the lexicon is its own lemma", () => {
  expect(lexicon().lemmas.filter((lemma) => lemmaOf(lemma) !== lemma)).toEqual([]);
});

test("folding twice changes nothing", () => {
  const part = fc.constantFrom(
    ..."glorb cat colour s es ies ed ing ise ate n't 's ' - . É İ ǆ ™ \u0301".split(" "),
    " ",
  );
  const word = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.array(part).map((parts) => parts.join("")),
  );
  fc.assert(
    fc.property(word, (typed) => {
      expect(lemmaOf(lemmaOf(typed))).toBe(lemmaOf(typed));
    }),
    { numRuns: 5000 },
  );
});
