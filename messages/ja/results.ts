import type { Messages } from "../en";
import { number } from "./format";

export const results: Messages["results"] = {
  title: (query) => `「${query}」の検索結果`,
  sortBy: "並び順",
  sorts: { best: "おすすめ", readability: "易しさ", visibility: "見やすさ", provider: "元の順" },
  iKnow: "語彙",
  level: (size, level) => `${number(size)}語（${level}）`,
  apply: "適用",
  tune: "重視すること",
  weights: { words: "単語の易しさ", looks: "見やすさ" },
  weightMarks: ["気にしない", "標準", "重視する"],
  library: "ライブラリー",
  minutes: (minutes) => `${minutes}分`,
  kinds: { shop: "ショップ", forum: "掲示板", links: "リンク集" },
  rules: { raise: "優先中", lower: "後回し中", block: "非表示中" },
  samples: "以下はLegibleに付属するサンプルのページです。",
  noBrowser: "ブラウザーがないため、本文だけで順位を決めています。次のコマンドで解決できます：",
  searchedFor: "次の語の検索結果です：",
  inEnglish: "英語では",
  searchAsTyped: (query) => `「${query}」のまま検索する`,
  otherTerms: "ほかの訳",
  preview: (size) => `語彙が${number(size)}語の人向けのプレビューです。ここでは単語に印を付けられません。`,
  leavePreview: "自分のレベルに戻る",
  didYouMean: "もしかして",
  related: "関連する検索",
  nothing: "見つかりませんでした",
  whyNone: {
    "no-match": "つづりを確かめるか、語を減らす、または易しい語に変えてみてください。",
    providers: "一部の検索元から応答がありません。1分後に試すか、トップページの例を試してください。",
    offline: "インターネットに接続できません。トップページの例は接続がなくても使えます。",
    "past-the-end": "これ以上の結果はありません。",
    blocked: "すべての結果が、非表示にしたサイトのものです。",
  },
  alsoMwmbl: "ウェブ全体も検索する。",
  mwmblWarning: "セーフサーチのないMwmblを使います。",
};

export const why: Messages["why"] = {
  places: (before, now) => `元の検索では${before}位、あなた向けには${now}位です。`,
  closeness: {
    subject: "調べたことそのものについてのページなので、最初のグループに入っています。",
    aspect: "調べたことの一面についてのページなので、最初のグループの2番目以降に並べています。",
    explains: "説明はありますが主題は別なので、それを主題とするページの後に並べています。",
    related: "調べたことの説明がないため、説明のあるページの後に並べています。",
    other: "主に別の話題のページなので、話題に合うページの後に並べています。",
  },
  product: "グループの中の順番は、次の4つの数を掛けて決めています。",
  ruled: {
    raise: "優先中のサイトなので、それを3倍しています。",
    lower: "後回し中のサイトなので、それを3分の1にしています。",
  },
  version: "別の結果と同じ文章の難しい版なので、その下にまとめています。",
  sorted: {
    readability: "知っている単語の割合の順です。次の数は同点のときだけ使います。",
    visibility: "見やすさの順です。次の数は同点のときだけ使います。",
    provider: "元の検索の順です。次の数は使っていません。",
  },
  unreadable: "読み取れなかったため、読み取れたページの後に並べています。",
  factors: {
    relevance: "話題との一致",
    explains: "解説らしさ",
    readable: "単語の易しさ",
    visible: "見やすさ",
  },
  guessed: "推定",
  newWords: "知らないと思われる単語：",
  picture: "この画像の理由",
  pictureSources: {
    figure: "ページ内の図のうち、内容に最も合うものです。",
    illustration:
      "このページの大事な語を示しています。この大きさで見やすい、このページだけの図はありません。",
    generated: "コンピューターが生成した画像です。ページ内の図ではなく、誤りを含むことがあります。",
    screenshot: "ページの先頭部分です。",
  },
  candidates: "次のうち最初の文に合う画像を選びました。",
  rules: { raise: "優先する", lower: "後回しにする", block: "表示しない" },
  ruleSet: { raise: "このサイトのページを上に表示します。", lower: "このサイトのページを下に表示します。" },
};

export const plan: Messages["plan"] = {
  name: "学習プラン",
  title: (query) => `学習プラン：${query}`,
  back: "検索結果に戻る",
  nothing: "読み取れたページがないため、プランを作れません。",
  words: "1. ページに共通する単語を覚える",
  onPages: (pages, all) => `${all}ページ中${pages}ページ`,
  order: "2. この順に読む",
  coverage: (now, then) => `知っている単語は今${now}%、ここまで進むと${then}%になります。`,
  teaches: "ここで覚える単語：",
};

export const report: Messages["report"] = {
  look: "見やすさの点数",
  outOf: (points) => `${points}点（100点満点）`,
  reasons: "良い点と悪い点",
  firstScreen: "最初の画面",
  furtherDown: "本文の続き",
  heatMap: "ヒートマップ：青は良い所、赤は悪い所",
  outlines: "ページの構成要素",
  components: { heading: "見出し", contents: "目次", text: "説明文", figure: "図", ad: "広告" },
};
