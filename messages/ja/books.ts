import type { Messages } from "../en";
import { number } from "./format";

export const books: Messages["books"] = {
  pages: (list) => `${list}ページ。`,
  tooManyPictures: (megabytes) =>
    `画像のあるファイルは合計${number(megabytes)} MBまで保存できます。先に文章をいくつか削除してください。`,
};
