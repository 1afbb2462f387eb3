import type { CheckMessages } from "../en/check";
import { number } from "./format";

export const check: CheckMessages = {
  promise: "学習者向けのページを書いていますか？ 読みやすさと見やすさ、まず直すとよい点を調べます。",
  audience: "読者の語彙",
  file: "HTMLファイル、そのフォルダーかzip、PDF、スクリーンショット",
  chooseFile: "ファイルを選ぶ",
  chooseFolder: "フォルダーを選ぶ",
  orDrop: "ここにドロップもできます",
  text: "または文章を貼り付ける",
  checkAddress: "アドレスを診断",
  checkFile: "ファイルを診断",
  checkText: "文章を診断",
  checkAgain: "もう一度診断",
  checking: "診断しています…",
  notKept: "診断した内容はLegibleに保存されません。",
  forget: "すべて消す",
  confirmForget: "文章と診断結果を消しますか？",
  page: "ページ",
  yourText: "あなたの文章",

  notEnglish: "この文章は英語ではありません。",
  localFile: "これはお使いのコンピューター上のファイルです。下でファイルかフォルダーを選んでください。",
  filesChanged: "ファイルが変更されています。新しい内容を診断するには、もう一度選んでください。",
  folderTooLarge: (megabytes, files) =>
    `フォルダーが大きすぎます。上限は${megabytes} MB、${number(files)}ファイルです。ページとそのスタイル、画像だけのフォルダーを選んでください。`,
  siteProblems: {
    "zip-broken": () =>
      "このzipは空か、壊れているか、途中で切れています。作り直すか、フォルダーを直接選んでください。",
    "zip-encrypted": () =>
      "このzipにはパスワードがあります。パスワードなしで作るか、フォルダーを直接選んでください。",
    "zip-too-large": (megabytes) =>
      `展開後のサイズが大きすぎます。上限は${megabytes} MBです。ページとそのスタイル、画像だけをzipにしてください。`,
    "zip-too-many": (_megabytes, files) =>
      `ファイルが多すぎます。上限は${number(files)}個です。ページとそのスタイル、画像だけをzipにしてください。`,
    "no-page": () => "このフォルダーやzipにはページがありません。index.htmlなどのファイルが必要です。",
    "no-such-page": () => "そのページは、このフォルダーやzipにありません。",
  },
  privateAddress: (host) =>
    `代わりに、ページのフォルダーかそのzipを診断してください。プログラムが作るページなら、先にブラウザーで「ウェブページ、完全」として保存します。Legibleをご自分で動かしている場合は、LEGIBLE_ALLOW_HOSTS=${host} を付けて起動する方法もあります。`,
  cameAlone: (names) =>
    `このページに必要なファイルがありません：${names}。読者と同じ見え方で調べるには、フォルダー全体かそのzipを診断してください。`,
  notInFolder: (names) =>
    `このページに必要なファイルが見つかりません：${names}。それらを含むフォルダーを診断するか、リンクを直してください。`,
  stylesElsewhere:
    "スタイルが別のサイトにある場合は、ページのフォルダーにコピーして診断してください。スクリーンショットも診断できます。",
  yourPicture: "あなたの画像",
  pixelsOnly: "画像だけから求めた点数です。ページのアドレスやフォルダーなら、より詳しく診断できます。",

  coverage: "読者が知っている単語",
  coverageGoal: "助けなしで読むには約98%が必要です。",
  explains: "解説ページである確率",
  changes: "この順に直しましょう",
  changesNote: "点数は、その変更とそれより前の変更をすべて行ったときのものです。",
  noChanges: "見た目に直すべき点は見つかりませんでした。",
  scoreAfter: (points) => `変更後の点数：${points}`,
  estimate: "推定",
  wayToEasy: (percent) => `「見やすい」までの道のりの${percent}%です。`,
  width: (pixels) => `この文章に合う幅は${pixels} pxです。`,
  also: (advice) => `あわせて、もう1つ変更が必要です。${advice}`,
  moreToDo: "このページには、ほかにも変更が必要です。これらを直してから、もう一度診断してください。",
  allStyles: "同じ変更のCSS",
  allStylesNote: "ページのコピーで試したルールです。スタイルの最後に加えてください。",
  notInStyles: (places) =>
    `変更${places.join("、")}は、このルールだけでは足りません。残りはご自分で直してください。`,
  now: "現在",
  after: "試した変更を加えた後",
  hardestWords: "レベル別の難しい単語",

  writing: "言葉",
  hardWords: "難しい単語",
  longSentences: "長い文",
  hardCount: (words) => `難しい単語 ${number(words)}語`,
  easierCount: (words) => `言い換えあり ${number(words)}語`,
  longCount: (sentences, longest) => `${longest}語を超える文 ${number(sentences)}文`,
  words: (words) => `${number(words)}語`,
  howToMark: "印を選ぶとヒントが出ます。矢印キーで次の印に移れます。",
  allEasy: "読者が知っている単語だけで、長い文もありません。",
  onlyTheStart: "文章が長いため、印は最初の部分だけに付けました。続きは貼り付けて診断してください。",
  textChanged: "印を付けた後で文章が変更されています。",
  editText: "この文章を編集",
  confirmReplace: "貼り付けた文章をこれに置き換えますか？",
  copy: "文章をコピー",
  copied: "コピーしました",
  easier: "文に合えば、やさしい語:",
  use: (word) => `「${word}」にする`,
  means: "意味：",
  noEasier: "ここで確実に使える言い換えはありません。読者に必要な単語なら、残して説明を加えましょう。",
  splitIt: (longest) => `${longest}語以下の文に分けましょう。`,
  sentence: "文を書き直す",
  saveSentence: "この文にする",
  next: "次へ",

  since: {
    title: "前回の診断からの変化",
    nothing: "点数は前回と同じです。",
    look: (from, to) => `見やすさの点数：${from} → ${to}。`,
    mended: (fault) => `直った点：${fault}`,
    newFault: (fault) => `新しい問題：${fault}`,
    coverage: (from, to) => `読者が知っている単語：${from}% → ${to}%`,
    hardWords: (from, to) => `難しい単語：${from} → ${to}`,
    wordsGone: (words) => `なくなった難しい単語：${words}`,
    wordsAdded: (words) => `増えた難しい単語：${words}`,
    longSentences: (from, to) => `長い文：${from} → ${to}`,
    otherAudience: "前回は読者のレベルが違うため、単語は比べていません。",
  },
};
