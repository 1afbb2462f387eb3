import type { LiveMessages } from "../en/live";
import { roughly } from "./format";

export const live: LiveMessages = {
  search: "検索",
  searchHint: "何を調べますか？",
  results: "検索結果",
  progress: (read, all) =>
    read === all ? `${all}ページを読みました` : `ページを読んでいます：${read} / ${all}`,
  connectionLost: "Legibleに接続できません。通信状況を確認してください。",
  betterOrder: "おすすめ順に並べ直す",
  moved: (places) => `順位が${Math.abs(places)}つ${places > 0 ? "上がりました" : "下がりました"}`,
  coverage: (percent) => `知っている単語：約${percent}%`,
  looks: { easy: "見やすい", fair: "見やすさは普通", hard: "見にくい" },
  inShort: "要点：",
  readWithHelp: "語注つきで読む",
  why: "この順位の理由",
  clickIfKnown: "知っている単語ならクリックしてください。",

  readerBar: "このページの単語",
  markedKnown: "知っている単語にしました。",
  markedUnknown: "知らない単語にしました。",
  saving: "保存中…",
  saved: "保存しました。",
  notSaved: (answers) => `${answers}件の回答が未保存です。再試行しています。このページを閉じないでください。`,
  undo: "元に戻す",
  fullEntry: "詳しく",
  noEntry: "この単語は辞書にありません。",
  say: (word) => `「${word}」の発音を聞く`,
  close: "閉じる",
  partsOfSpeech: { noun: "名詞", verb: "動詞", adjective: "形容詞", adverb: "副詞" },
  bookmarklet: "Legibleで読む",

  placement: {
    rule: "意味が分かるときだけ「はい」を選んでください。実在しない単語も混じっています。",
    yes: "はい",
    no: "いいえ",
    keys: "キー操作：← か N で「いいえ」、→ か Y で「はい」",
    back: "戻る",
    stop: "テストをやめる",
    result: (size, level) => `あなたの語彙は約${roughly(size)}語です（${level}）`,
    overClaimed: "実在しない単語に「はい」と答えたため、少なめに見積もりました。",
    next: "読みながら単語をクリックするたびに、推定は正確になります。",
    done: "検索を始める",
    again: "もう一度テストを受ける",
  },

  tooLarge: (megabytes) => `ファイルが大きすぎます。上限は${megabytes} MBです。`,
  failed: "問題が発生しました",
  failedAdvice: "このページを表示できませんでした。保存済みの単語は無事です。",
  tryAgain: "もう一度試す",
};
