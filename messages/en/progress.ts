import { count, number } from "./format";

export const progress = {
  today: "Your reading and words",
  continueReading: "Continue reading",
  part: (part: number) => `Part ${part}`,
  due: (words: number) => `${words === 1 ? "word" : "words"} to review today`,
  start: "Start",
  allReviewed: "Today's review is done",
  learnt: (words: number) => `${words === 1 ? "word" : "words"} learnt this week`,

  reviewProgress: "Today's review",
  stages: { new: "New word", steps: "Once more", days: "Do you remember it?" },
  howWell: "How well did you know it?",
  reviewed: (words: number) => `${words === 1 ? "word" : "words"} reviewed today`,
  tomorrow: "Come back tomorrow for your next words.",
  waiting: (words: number) => `${count(words, "new word")} ${words === 1 ? "is" : "are"} waiting.`,
  learnMore: (words: number) => `Learn ${number(words)} more today`,
  addWhileReading: "Tap words while you read. At the end of the text, add them to your review.",
  findReading: "Find something to read",

  shared: {
    title: "Read this text",
    label: "The text that you shared",
    notKept: "It is not saved until you open it. Then only you can see it.",
    openLink: (site: string) => `Or open its link to ${site}`,
  },
};
