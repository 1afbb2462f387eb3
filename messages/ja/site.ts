import type { Messages } from "../en";
import { number } from "./format";

export const site: Messages["site"] = {
  name: "Legible",
  tagline: "読める英語のページを探そう",
  promise:
    "Legibleは検索結果をすべて読み、説明が分かりやすく、見やすく、あなたの知っている単語で書かれたページを先に並べます。",
  topics: "例",
  menu: "メニュー",
  skip: "本文へ移動",
  read: "読む",
  words: "単語帳",
  review: "復習",
  settings: "設定",
  signIn: "ログイン",
  check: "ページを診断",
  credits: "クレジット",
  thanks: "LegibleはMITライセンスの自由なソフトウェアです。次の方々の成果をもとに作られています。",
  pages: "ページ",
  page: (page) => `${page}ページ目`,
  previous: "前へ",
  next: "次へ",
  save: "保存",
  number,
  date: (date) => date.toLocaleDateString("ja", { dateStyle: "long" }),
};

export const placement: Messages["placement"] = {
  title: "この単語を知っていますか？",
  offer: "あなたの語彙を1分で測りましょう。",
  start: "単語テストを受ける",
  skip: "あとで",
  needsScript: "テストにはJavaScriptが必要です。代わりにトップページでレベルを選べます。",
};

export const settings: Messages["settings"] = {
  locale: { label: "表示言語", unset: "ブラウザーに合わせる" },
  firstLanguage: {
    label: "母語（外来語などが易しい単語として扱われます）",
    unset: "その他の言語、または未回答",
  },
  glossLanguage: { label: "語注の言語", unset: "自動（母語か表示言語の辞書があれば使う）" },
  keepHistory: "読んだページの履歴を残す",
  savedAtOnce: "変更はすぐに保存されます。",
  sites: "サイトの設定",
  noSites:
    "サイトの順位を上げ下げしたり非表示にしたりするには、検索結果の「この順位の理由」を開いてください。",
};
