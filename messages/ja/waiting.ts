import type { Messages } from "../en";

export const waiting: Messages["waiting"] = {
  title: "検索の順番を待っています",
  stay: "多くの人が検索しています。このページを開いたままにすると、結果が自動で表示されます。",
  contact: "ウィキペディアの検索は1分間に10回までです。管理者がLEGIBLE_CONTACTを設定すると200回になります。",
};
