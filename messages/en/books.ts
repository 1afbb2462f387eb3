import { number } from "./format";

export const books = {
  contents: "Contents",
  counting: "Counting the words…",
  legend: "Time to read · words you know",
  beginning: "Beginning",
  part: (part: number) => `Part ${part}`,
  time: (minutes: number) => (minutes < 90 ? `${minutes} min` : `${number(Math.round(minutes / 60))} h`),
  known: (percent: number) => `${percent}% of the words`,
  pages: (list: string, count: number) => `${count === 1 ? "Page" : "Pages"} ${list}.`,
  tooManyPictures: (megabytes: number) =>
    `You can keep at most ${number(megabytes)} MB of files with pictures. Delete some texts first.`,
};
