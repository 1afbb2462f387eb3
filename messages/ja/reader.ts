import type { LiveMessages } from "../en/live";

export const reader: LiveMessages["reader"] = {
  beforeYouRead: "読む前に",
  gain: (words, before, after) => `${words}語で ${before}% → ${after}%`,
  ready: "語注なしで読めるだけの単語を知っています。",
  noKeyWords: "先に覚えておく単語はありません。",
  times: (times) => `${times}回`,
  findingMeanings: "意味を調べています…",
  tapHelp: "単語をタップすると意味が出ます。「?」は意味が不確かなしるしです。",
  clickHelp:
    "印のある単語を指すと意味が出ます。知っていればクリックしてください。ほかの単語は、知らないときにクリックします。「?」は意味が不確かなしるしです。",
  keys: "キー操作：← → で移動、N と P で未知語へ、Enter で切り替え、M で詳しく、U で元に戻す。",

  options: "読み方の設定",
  typeSize: "文字の大きさ",
  glosses: "語注",
  glossModes: { above: "単語の上", tap: "タップで", off: "なし" },
  speechRate: "読み上げの速さ",

  listen: "読み上げる",
  pause: "一時停止",
  listenFromHere: "ここから聞く",
  speechProblems: {
    "no-voice": "このブラウザーには英語の音声がありません。端末の設定で追加できます。",
    failed: "音声を再生できませんでした。もう一度試してください。",
  },
  openLink: "リンクを開く",

  translate: "この文を訳す",
  translating: "翻訳しています…初回は1分ほどかかることがあります。",
  byMachine: "機械翻訳のため、誤りがあるかもしれません。",
  noTranslator: "このブラウザーには翻訳機能がなく、このサイトにも翻訳サーバーがありません。",
  noLanguage: "文を訳すには、設定で母語を選んでください。",
  translationProblems: {
    browser: "ブラウザーがこの文を翻訳できませんでした。",
    unreachable: "Legibleに接続できません。通信状況を確認してください。",
    language: "翻訳サーバーがあなたの言語に対応していません。",
    key: "翻訳サーバーがこのサイトのキーを受け付けませんでした。",
    busy: "翻訳サーバーが混んでいます。1分後にもう一度試してください。",
    slow: "翻訳サーバーの応答に時間がかかりすぎました。",
    server: "翻訳サーバーが動いていません。",
  },
};
