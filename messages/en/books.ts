import { number } from "./format";

export const books = {
  pages: (list: string, count: number) => `${count === 1 ? "Page" : "Pages"} ${list}.`,
  tooManyPictures: (megabytes: number) =>
    `You can keep at most ${number(megabytes)} MB of files with pictures. Delete some texts first.`,
};
