import type { Messages } from "../en";
import { number } from "./format";

export const books: Messages["books"] = {
  contents: "目次",
  counting: "単語を数えています…",
  legend: "読む時間・知っている単語の割合",
  beginning: "冒頭",
  part: (part) => `パート${part}`,
  time: (minutes) => (minutes < 90 ? `${minutes}分` : `${number(Math.round(minutes / 60))}時間`),
  known: (percent) => `単語の${percent}%`,
  pages: (list) => `${list}ページ。`,
  tooManyPictures: (megabytes) =>
    `画像のあるファイルは合計${number(megabytes)} MBまで保存できます。先に文章をいくつか削除してください。`,
};
