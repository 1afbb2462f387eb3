import type { Messages } from "../en";
import { number, roughly } from "./format";

export const read: Messages["read"] = {
  title: "語注つきで読む",
  promise: "好きな英文を開いてください。知らないと思われる単語の上に意味を表示します。",
  address: "ページのアドレス",
  file: "PDF、EPUB、Word、テキスト、字幕のファイル",
  text: "英文を貼り付ける",
  open: "開く",
  bookmarklet:
    "このボタンをブックマークバーにドラッグしてください。好きなページでクリックすると、ここで読めます。",
  myTexts: "自分の文章",
  deleteText: (title) => `「${title}」を削除`,
  history: "読んだページ",
  clearHistory: "履歴を消す",
  original: (site) => `${site} で開く`,
  originalFile: "ライブラリの元のページを開く",
  part: (part, parts) => `全${parts}部の第${part}部`,
};

export const words: Messages["words"] = {
  size: (size, level) => `あなたの語彙は約${roughly(size)}語です（${level}）`,
  range: (low, high) => `おそらく${roughly(low)}語から${roughly(high)}語の間です。`,
  chart: (first, last) => `語彙の推移：約${roughly(first)}語から約${roughly(last)}語へ`,
  noChartYet: "読んだり復習したりすると、語彙の伸びがここにグラフで表示されます。",
  statuses: { all: "すべて", learning: "学習中", unknown: "未習", known: "既知" },
  filter: "表示する単語",
  find: "単語やメモを探す",
  empty: "まだ単語がありません。単語テストを受けるか、読みながらクリックするか、リストを取り込んでください。",
  noMatch: "該当する単語がありません。",
  chooseAll: (all) => `${number(all)}語すべてを選ぶ`,
  chooseFirst: "先に単語を選んでください。",
  remove: "削除",
  confirmRemove: "選んだ単語をメモごと単語帳から削除しますか？",
  changed: (changed) => `${number(changed)}語を変更しました。`,
  addNote: "メモを追加",
  editNote: "メモを編集",
  noteOn: (word) => `「${word}」のメモ`,
  added: (added) => `${number(added)}語を追加しました。「復習」で練習できます。`,
};

function wait(minutes: number): string {
  if (minutes < 60) return `${Math.max(1, minutes)}分後`;
  return minutes < 1410 ? `${Math.round(minutes / 60)}時間後` : `${Math.round(minutes / 1440)}日後`;
}

export const review: Messages["review"] = {
  left: (due) => `残り${number(due)}語`,
  show: "意味を見る",
  grades: { again: "忘れた", hard: "難しい", good: "分かった", easy: "簡単" },
  wait,
  keys: "キー操作：スペースで意味を表示、1〜4で回答",
  done: "今の分は終わりました",
  comeBack: (minutes) => `次の復習は${wait(minutes)}です。`,
  empty: "復習する単語はまだありません",
  howToAdd: "単語帳で「学習中」にするか、各ページの「読む前に」から追加してください。",
  chooseWords: "覚える単語を選ぶ",
};

export const transfer: Messages["transfer"] = {
  title: "取り込みと書き出し",
  importTitle: "単語を取り込む",
  formats:
    "Lute、LinguaCafe、LingQ、Anki（テキスト）、Kindleのvocab.db、表計算ファイル、単語リスト、Legibleに対応しています。変更内容は先に確認できます。",
  file: "ファイルを選ぶ",
  preview: "変更の内容",
  recognised: (format) => `形式：${format}`,
  whichStatus: (all) =>
    `${number(all)}語は、知っているかどうかがファイルに書かれていません。次の状態で追加します：`,
  overruled: (changed) => `単語帳にある${number(changed)}語の状態が変わります。`,
  unchanged: (same) => `${number(same)}語は変わりません。`,
  alsoSettings: "ファイル内の設定、文章、履歴も取り込みます。",
  skipped: (rows) => `取り込まない行：${number(rows)}行`,
  line: (line, text) => `${line}行目「${text}」：`,
  nothingNew: "このファイルの内容はすべて取り込み済みです。",
  confirm: (all) => (all === 0 ? "取り込む" : `${number(all)}語を取り込む`),
  done: (all) => `${number(all)}語を取り込みました。下のボタンで元に戻せます。`,
  exportTitle: "単語を書き出す",
  exports: {
    anki: "Anki：学習中の単語",
    ankiAll: "Anki：すべての単語",
    csv: "表計算（CSV）",
    json: "すべてのデータ（JSON）",
  },
};
