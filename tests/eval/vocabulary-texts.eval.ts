import { difficultyOf } from "@/lib/vocabulary/item";
import { typicalLearner } from "@/lib/vocabulary/learner";
import { lemmaOf } from "@/lib/vocabulary/lemma";
import { profileText, type TextProfile } from "@/lib/vocabulary/profile";
import { readabilityOf } from "@/lib/vocabulary/readability";
import { readComplexity } from "@/models/training/lexicon/sources";
import type { Figure } from "./main";
import { gradedSentences, LEVELS, mean, oneStopTexts, pearson, share, spearman } from "./vocabulary-data";

const easeOf = (profile: TextProfile) => readabilityOf(profile, typicalLearner(4000)).ease;

export default function evaluate(): Figure[] {
  const rated = readComplexity("lcp_single_test.tsv");
  const difficulties = rated.map(({ token }) => difficultyOf(lemmaOf(token)));

  const texts = oneStopTexts().map(({ title, level, text }) => {
    const profile = profileText(text);
    return { title, level: LEVELS.indexOf(level), profile, ease: easeOf(profile) };
  });
  const pairs = texts.flatMap((easier) =>
    texts.filter(({ level }) => level > easier.level).map((harder) => ({ easier, harder })),
  );
  const inOrder = (sameArticle: boolean) =>
    share(
      pairs.filter(({ easier, harder }) => (easier.title === harder.title) === sameArticle),
      ({ easier, harder }) => easier.ease > harder.ease,
    );
  const articles = [...new Set(texts.map(({ title }) => title))];
  const whollyInOrder = share(articles, (title) =>
    pairs.every(
      ({ easier, harder }) => easier.title !== title || harder.title !== title || easier.ease > harder.ease,
    ),
  );
  const elementary = texts.filter(({ level }) => level === 0);

  const sentences = gradedSentences("wikiauto_test.tsv", "score_test.tsv");
  const hardness = sentences.map(({ text }) => -easeOf(profileText(text)));

  return [
    {
      name: "Word difficulty against CompLex's test split, r",
      value: pearson(
        difficulties,
        rated.map(({ complexity }) => complexity),
      ),
      atLeast: 0.68,
    },
    {
      name: "OneStopEnglish: pairs of levels in order, within an article",
      value: inOrder(true),
      atLeast: 0.97,
    },
    {
      name: "OneStopEnglish: pairs of levels in order, across articles",
      value: inOrder(false),
      atLeast: 0.88,
    },
    { name: "OneStopEnglish: articles with all three levels in order", value: whollyInOrder },
    {
      name: "OneStopEnglish: mean coverage of elementary texts at 6,000 words",
      value: mean(elementary.map(({ profile }) => readabilityOf(profile, typicalLearner(6000)).coverage)),
    },
    {
      name: "CEFR-SP test sentences: level against ease, ρ",
      value: spearman(
        hardness,
        sentences.map(({ level }) => level),
      ),
      atLeast: 0.75,
    },
  ];
}
