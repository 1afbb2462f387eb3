import type { Messages } from "../en";

export const teaching: Messages["teaching"] = {
  level: (level) => `レベル ${level}`,

  shortWay: "要点だけ読む",
  keyPassages: "大事な箇所のみ",
  isShort: "大事な箇所だけを表示しています。",
  noKeyPassages: "この文章では大事な箇所を見つけられませんでした。",
  readWhole: "全文を読む",

  share: "共有",
  shared: "リンクで共有中",
  private: "この文章はあなたにしか見えません。リンクを作ると、ほかの人も自分用の語注つきで読めます。",
  makeLink: "リンクを作る",
  whoSees: "このリンクを知っている人は誰でも文章を読めます。あなたのほかの情報は見えません。",
  onlyHere:
    "このアドレスはこのコンピューターでしか使えません。共有するには、ほかの人が使うアドレスでLegibleを開いてください。",
  link: "リンク",
  copy: "コピー",
  copied: "コピー済み",
  withdraw: "リンクを取り消す",
  confirmWithdraw: "リンクを取り消しますか？このリンクは誰も使えなくなり、元には戻せません。",
  linkGone: "このリンクは使えません。取り消された可能性があります。送った人に確認してください。",

  print: "印刷",
  handout: "プリント",
  back: "文章に戻る",
  forLevel: "対象",
  myWords: "自分の語彙",
  language: "語注の言語",
  style: "語注の位置",
  styles: { above: "単語の上", list: "単語リスト" },
  markedFor: (level) => `語注の対象：${level}`,
  wordList: "単語リスト",
};
