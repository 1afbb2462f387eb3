import type { Answer } from "@/lib/vocabulary/answers";
import { crowdAdjustments } from "@/lib/vocabulary/crowd";
import { modelFromAnswers, rebuildModel, updateBelief } from "@/lib/vocabulary/learning";
import { lexicon } from "@/lib/vocabulary/lexicon";
import { type LearnerModel, predictedLogit, probabilityKnown, vocabularySize } from "@/lib/vocabulary/model";
import { nextPlacementWord, type PlacementAnswer, placementOutcome } from "@/lib/vocabulary/placement";
import { profileText } from "@/lib/vocabulary/profile";
import { seededRandom } from "@/lib/vocabulary/random";
import { Account, reader as blurredReader, logOf, spread } from "../unit/vocabulary/support";
import type { Figure } from "./main";
import { mean, oneStopTexts, share } from "./vocabulary-data";
import { courseWords, dictionary, type Reader, shuffled, simulatedReaders } from "./vocabulary-readers";

/** The model's accuracy alone, with no credit for repeating the learner's own answers. */
function accuracy(model: LearnerModel, reader: Reader, words: string[]) {
  return share(words, (lemma) => predictedLogit(model, lemma) > 0 === reader.knows(lemma));
}

function answering(reader: Reader, words: string[]) {
  return words.map((word) => ({ word, known: reader.knows(word) }));
}

/** The expected calibration error over ten bins. */
function calibrationError(predictions: { probability: number; known: boolean }[]) {
  const gaps = new Array(10).fill(0);
  for (const { probability, known } of predictions)
    gaps[Math.min(9, Math.floor(probability * 10))] += probability - +known;
  return gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / predictions.length;
}

function randomAnswers(readers: Reader[], pool: string[], test: string[]): Figure[] {
  return [...new Set(readers.map(({ kind }) => kind))].flatMap((kind) =>
    [10, 30, 600].map((count) => {
      const predictions = readers
        .filter((reader) => reader.kind === kind)
        .flatMap((reader) =>
          [1, 2, 3, 4].flatMap((round) => {
            const asked = shuffled(pool, `${reader.id} ${round}`).slice(0, count);
            const model = modelFromAnswers(answering(reader, asked));
            return test.map((lemma) => ({
              probability: probabilityKnown(model, lemma),
              known: reader.knows(lemma),
            }));
          }),
        );
      const right = share(predictions, ({ probability, known }) => probability > 0.5 === known);
      return {
        name: `Calibration error, ${count} answers: ${kind}`,
        value: calibrationError(predictions),
        atMost: count === 10 ? 0.05 : 0.04,
        note: `(${(100 * right).toFixed(1)}% right)`,
      };
    }),
  );
}

/** `falseClaims` is how often the learner says yes to a word that they do not know. */
function takePlacement(reader: Reader, falseClaims = 0, seed = reader.id) {
  const answers: PlacementAnswer[] = [];
  for (let word = nextPlacementWord([], seed); word; word = nextPlacementWord(answers, seed)) {
    const claims = seededRandom(`${seed} claim ${word}`) < falseClaims;
    answers.push({ word, known: claims || (lexicon().rows.has(word) && reader.knows(word)) });
  }
  return placementOutcome(answers);
}

function placement(readers: Reader[]): Figure[] {
  const everyTenth = dictionary().filter((_, index) => index % 10 === 0);
  const trials = (falseClaims: number) =>
    readers.flatMap((reader) =>
      [1, 2].map((round) => ({
        truth: 10 * everyTenth.filter(reader.knows).length,
        ...takePlacement(reader, falseClaims, `${reader.id} ${round}`).size,
      })),
    );
  const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1];
  const honest = trials(0);
  return [
    {
      name: "Placement: median relative error of the size",
      value: median(honest.map(({ estimate, truth }) => Math.abs(estimate / truth - 1))),
      atMost: 0.3,
    },
    {
      name: "Placement: true sizes inside the 90% interval",
      value: share(honest, ({ low, high, truth }) => low <= truth && truth <= high),
      atLeast: 0.8,
    },
    {
      name: "Placement: median estimate ÷ truth, half of unknown words claimed",
      value: median(trials(0.5).map(({ estimate, truth }) => estimate / truth)),
      atMost: 1.5,
    },
  ];
}

type Notices = { unknown: number; known: number };

/** Reads the texts in turn and clicks some wrong predictions. Gives the learner and the log at each checkpoint. */
function read(reader: Reader, texts: string[][], notices: Notices, start: Answer[], checkpoints: number[]) {
  const log = [...start];
  let model = rebuildModel(log);
  const answers = new Map(model.answers);
  const stages = [{ model, log: [...log] }];
  for (const [index, lemmas] of texts.slice(0, checkpoints.at(-1)).entries()) {
    for (const lemma of lemmas) {
      const known = reader.knows(lemma);
      if (answers.has(lemma) || predictedLogit(model, lemma) > 0 === known) continue;
      if (seededRandom(`${reader.id} ${index} ${lemma}`) >= notices[known ? "known" : "unknown"]) continue;
      const click: Answer = { lemma, known, source: "click" };
      log.push(click);
      answers.set(lemma, known);
      model = { answers, belief: updateBelief(model, [click], []) ?? rebuildModel(log).belief };
    }
    if (checkpoints.includes(index + 1))
      stages.push({ model: { ...model, answers: new Map(answers) }, log: [...log] });
  }
  return stages;
}

function clicking(readers: Reader[], texts: string[][], test: string[]): Figure[] {
  const checkpoints = [1, 5, 25, 100];
  const unread = texts.slice(-10).flat();
  const habits: [string, Notices, boolean][] = [
    ["misses a third", { unknown: 2 / 3, known: 2 / 3 }, false],
    ["placed, misses a third", { unknown: 2 / 3, known: 2 / 3 }, true],
    ["placed, seldom clicks known", { unknown: 2 / 3, known: 0.15 }, true],
    ["placed, never clicks known", { unknown: 2 / 3, known: 0 }, true],
  ];
  return habits.flatMap(([habit, notices, isPlaced]) => {
    const runs = readers.map((reader) => ({
      reader,
      stages: read(reader, texts, notices, isPlaced ? takePlacement(reader).answers : [], checkpoints),
    }));
    const curve = (measure: (model: LearnerModel, reader: Reader) => number) =>
      runs[0].stages.map((_, stage) =>
        mean(runs.map(({ reader, stages }) => measure(stages[stage].model, reader))),
      );
    const model = curve((model, reader) => accuracy(model, reader, test));
    const shown = curve((model, reader) =>
      share(unread, (lemma) => probabilityKnown(model, lemma) > 0.5 === reader.knows(lemma)),
    );
    const note = (values: number[]) => `(${values.map((value) => (100 * value).toFixed(1)).join(" → ")}%)`;
    const worstFall = (values: number[]) =>
      Math.max(...values.map((value, i) => Math.max(...values.slice(0, i + 1)) - value));
    const atMost = notices.known === notices.unknown ? 0.005 : 0.02;
    return [
      {
        name: `Clicks (${habit}): worst fall, model alone`,
        value: worstFall(model),
        atMost,
        note: note(model),
      },
      {
        name: `Clicks (${habit}): worst fall, new texts`,
        value: worstFall(shown),
        atMost,
        note: note(shown),
      },
    ];
  });
}

async function crowd(
  readers: Reader[],
  texts: string[][],
  pool: string[],
  test: string[],
): Promise<Figure[]> {
  const others = readers.filter(({ kind }) => kind !== "follow the model");
  const [members, newcomers] = [1, 0].map((odd) => others.filter((_, index) => index % 2 === odd));
  const gain = async (answersOf: (reader: Reader) => Answer[]) => {
    const logs = members.map(answersOf);
    const adjustments = await crowdAdjustments(
      logs.map((log) => ({ ...rebuildModel(log), log, isGuest: false })),
    );
    const accuracyWith = (used?: typeof adjustments) =>
      mean(
        newcomers.map((reader) => {
          const asked = answering(reader, shuffled(pool, reader.id).slice(0, 30));
          return accuracy(modelFromAnswers(asked, undefined, used), reader, test);
        }),
      );
    return accuracyWith(adjustments) - accuracyWith();
  };
  return [
    {
      name: `Accuracy gained from ${members.length} others who were asked the words`,
      value: await gain((reader) =>
        test.map((lemma) => ({ lemma, known: reader.knows(lemma), source: "asked" })),
      ),
      atLeast: 0.01,
    },
    {
      name: `Accuracy gained from ${members.length} others who only clicked`,
      value: await gain((reader) => read(reader, texts, { unknown: 2 / 3, known: 2 / 3 }, [], [100])[1].log),
      atLeast: 0,
    },
  ];
}

/** The readers of the unit tests, which hold the model only to what it does now. These are the targets. */
function oneReader(): Figure[] {
  const knows = blurredReader(3000);
  const answers = spread(600).map((word) => ({ word, known: knows(word) }));
  const { estimate } = vocabularySize(modelFromAnswers(answers));

  const account = new Account(logOf(spread(30), blurredReader(4000)));
  for (const click of logOf(spread(2000, 3), blurredReader(4000), "click"))
    if (!click.known && predictedLogit(account.model, click.lemma) > 0) account.answer(click);
  return [
    {
      name: "One reader: relative error of the size after 600 answers",
      value: Math.abs(estimate / dictionary().filter(knows).length - 1),
      atMost: 0.1,
    },
    {
      name: "One reader: clicks in 2,000 words, only ever on unknown ones",
      value: account.model.belief.clicks.unknown,
      atLeast: 51,
      // A model that guesses better leaves less to click.
      better: "neither",
    },
  ];
}

export default async function evaluate(): Promise<Figure[]> {
  const readers = simulatedReaders(12);
  const words = shuffled(courseWords(), "split");
  const [test, pool] = [words.slice(0, 2000), words.slice(2000)];
  const articles = oneStopTexts().filter(({ level }) => level === "advanced");
  const texts = articles.map(({ text }) => Object.keys(profileText(text).lemmas));
  const sizeIfAll = (known: boolean) =>
    vocabularySize(modelFromAnswers(pool.slice(0, 30).map((word) => ({ word, known })))).estimate;
  return [
    ...randomAnswers(readers, pool, test),
    { name: "Size after yes to 30 random words", value: sizeIfAll(true), atLeast: 12_000, better: "neither" },
    { name: "Size after no to 30 random words", value: sizeIfAll(false), atMost: 1500, better: "neither" },
    ...oneReader(),
    ...placement(readers),
    ...clicking(
      readers.filter((_, index) => index % 2),
      texts,
      test,
    ),
    ...(await crowd(readers, texts, pool, test)),
  ];
}
