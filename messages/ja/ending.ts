import type { EndingMessages } from "../en/ending";
import { number } from "./format";

export const ending: EndingMessages = {
  title: "最後まで読みました",
  lookedUp: (words) => `調べた単語：${number(words)}語`,
  lookedUpInPart: (words) => `このパートで調べた単語：${number(words)}語`,
  noWords: "知らない単語をタップすると、ここで覚えられます。",
  showAll: (words) => `${number(words)}語すべて表示`,
  inReview: "復習に追加済み",
  learn: (words) => `この${number(words)}語を覚える`,
  chooseWords: "覚える単語を選んでください",
  goToReview: "追加しました。今すぐ復習",

  practise: "1分で練習する",
  practice: "練習",
  which: "空欄に入る単語はどれですか？",
  gap: "空欄",
  right: "正解！",
  wrong: (word) => `正解は「${word}」です。`,
  next: "次へ",
  score: (right, all) => `${number(all)}問中${number(right)}問、1回目で正解`,
  done: "終わる",

  readNext: "次に読む",
  looking: "次のページを探しています…",
  library: "ライブラリ",
  length: (words) => `${number(words)}語`,
  steps: {
    easier: "やさしめ",
    same: "同じくらい",
    "a-little-harder": "少し難しめ",
    harder: "難しめ",
  },
  known: (percent) => `知っている単語は${percent}%`,
  again: "また出てくる単語：",
  noPage: "続けて読めるページは見つかりませんでした。",
  search: (subject) => `「${subject}」を検索`,
};
