import { difficultyOf } from "@/lib/vocabulary/item";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { CEFR_LEVELS } from "@/lib/vocabulary/levels";
import { typicalModel } from "@/lib/vocabulary/model";
import { profileText, type TextProfile } from "@/lib/vocabulary/profile";
import { readabilityOf } from "@/lib/vocabulary/readability";
import { textLevel } from "@/lib/vocabulary/text-level";
import { readComplexity } from "@/models/training/lexicon/sources";
import { gradedSentences } from "@/models/training/text-level/sentences";
import type { Figure } from "./main";
import { LEVELS, mean, oneStopTexts, pearson, share, spearman } from "./vocabulary-data";

const easeOf = (profile: TextProfile) => readabilityOf(profile, typicalModel(4000)).ease;

export default function evaluate(): Figure[] {
  const rated = readComplexity("lcp_single_test.tsv");
  const difficulties = rated.map(({ token }) => difficultyOf(lemmaOf(token)));

  const texts = oneStopTexts().map(({ title, level, text }) => {
    const profile = profileText(text);
    return { title, level: LEVELS.indexOf(level), profile, ease: easeOf(profile) };
  });
  // The formula for ease was chosen on the other half of the articles.
  const heldOut = new Set(
    [...new Set(texts.map(({ title }) => title))].sort().filter((_, index) => index % 2 === 1),
  );
  const ordering = (name: string, sameArticle: boolean, atLeast: number): Figure => {
    const among = (some: typeof texts) => {
      const pairs = some.flatMap((easier) =>
        some
          .filter(({ level, title }) => level > easier.level && (title === easier.title) === sameArticle)
          .map((harder) => easier.ease > harder.ease),
      );
      return share(pairs, Boolean);
    };
    const unseen = among(texts.filter(({ title }) => heldOut.has(title)));
    return { name, value: among(texts), atLeast, note: `(${unseen.toFixed(3)} on the held-out half)` };
  };
  const elementary = texts.filter(({ level }) => level === 0);

  const sentences = gradedSentences("wikiauto_test.tsv", "score_test.tsv");
  const hardness = sentences.map(({ text }) => -easeOf(profileText(text)));

  // Stand-ins for graded texts: ten sentences on whose level both teachers agree.
  const levelErrors = CEFR_LEVELS.flatMap((_, at) => {
    const own = sentences.filter(({ level }) => level === at + 1).map(({ text }) => text);
    return Array.from({ length: Math.floor(own.length / 10) }, (_, n) => {
      const level = textLevel(profileText(own.slice(10 * n, 10 * n + 10).join("\n")));
      return Math.abs(CEFR_LEVELS.indexOf(level) - at);
    });
  });

  return [
    {
      name: "Word difficulty against CompLex's test split, r",
      value: pearson(
        difficulties,
        rated.map(({ complexity }) => complexity),
      ),
      atLeast: 0.68,
    },
    ordering("OneStopEnglish: pairs of levels in order, within an article", true, 0.97),
    ordering("OneStopEnglish: pairs of levels in order, across articles", false, 0.88),
    {
      name: "OneStopEnglish: mean coverage of elementary texts at 6,000 words",
      value: mean(elementary.map(({ profile }) => readabilityOf(profile, typicalModel(6000)).coverage)),
      better: "neither",
    },
    {
      name: "CEFR-SP test sentences: level against ease, ρ",
      value: spearman(
        hardness,
        sentences.map(({ level }) => level),
      ),
      atLeast: 0.75,
    },
    {
      name: "CEFR level of ten test sentences, exact",
      value: share(levelErrors, (error) => error === 0),
      note: `of ${levelErrors.length}`,
    },
    { name: "  at most one level off", value: share(levelErrors, (error) => error <= 1) },
    {
      name: "OneStopEnglish: elementary texts at A2 or B1",
      value: share(elementary, ({ profile }) => ["A2", "B1"].includes(textLevel(profile))),
    },
  ];
}
