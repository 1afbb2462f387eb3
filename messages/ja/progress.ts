import type { Messages } from "../en";
import { number } from "./format";

export const progress: Messages["progress"] = {
  today: "読書と単語の記録",
  continueReading: "続きを読む",
  part: (part) => `パート${part}`,
  due: () => "今日復習する単語",
  start: "始める",
  allReviewed: "今日の復習は終わりました",
  learnt: () => "この1週間で覚えた単語",

  reviewProgress: "今日の復習",
  stages: { new: "新しい単語", steps: "もう一度", days: "覚えていますか？" },
  howWell: "どのくらい分かりましたか？",
  reviewed: () => "今日復習した単語",
  tomorrow: "次の復習は明日です。",
  waiting: (words) => `新しい単語があと${number(words)}語あります。`,
  learnMore: (words) => `今日あと${number(words)}語覚える`,
  addWhileReading: "読みながら単語をタップし、文章の最後で復習に追加しましょう。",
  findReading: "読むものを探す",

  shared: {
    title: "この文章を読む",
    label: "共有された文章",
    notKept: "開くまでは保存されません。開いた後も、見られるのはあなただけです。",
    openLink: (site) => `または文中のリンク（${site}）を開く`,
  },
};
