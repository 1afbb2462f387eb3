import type { Messages } from "../en";
import { number } from "./format";

export const errors: Messages["errors"] = {
  emptyQuery: "検索する言葉を入力してください。",
  longQuery: (limit) => `長すぎます。検索語は${limit}文字までです。`,
  tooDeep: (limit) => `表示できるのは最初の${limit}件までです。別の言葉で試してください。`,
  badValue: (name, rule) => `「${name}」の値が正しくありません（${rule}）。`,
  badAddress: "ウェブのアドレスではありません。https://example.org/page の形で入力してください。",
  badJson: "リクエストはJSONにしてください。",
  longText: (limit) => `長すぎます。文章は${number(limit)}文字までです。`,
  noText: "読む文章がありません。",
  noFile: "先にファイルを選んでください。",
  tooLarge: (megabytes) => `大きすぎます。上限は${megabytes} MBです。`,
  tooManyAnswers: (limit) => `保存できる回答は1人${number(limit)}件までです。`,
  tooManyDocuments: (limit) => `保存できる文章は${limit}件までです。先にいくつか削除してください。`,
  badArchive: "このJSONファイルは壊れているか、Legibleのものではありません。",
  tooHard: "大きすぎるか複雑すぎて読み込めません。一部だけで試してください。",
  tooFast: "リクエストが多すぎます。1分後にもう一度試してください。",
  foreignHost:
    "Legibleはこのアドレスでは応答しません。LEGIBLE_PUBLIC_URLに利用者が使うアドレスを設定してください。",
  foreignOrigin: "別のサイトからのリクエストです。",
  notFound: "このアドレスには何もありません。",
  unavailable: "今はデータにアクセスできません。何も変更されていません。しばらくしてから試してください。",
  diskFull: "ディスクがいっぱいで保存できません。管理者に知らせてください。",
  unexpected: "問題が発生しました。もう一度試してください。",
};

export const problems: Messages["problems"] = {
  "bad-address": "Legibleでは開けないアドレスです。",
  "private-address": "プライベートネットワーク上のページなので開きませんでした。",
  "vpn-address":
    "VPNがサイトの本当のアドレスを隠しているため、開きませんでした。LEGIBLE_ALLOW_HOSTSに198.18.0.0/15を追加してください。",
  offline: "オフラインに設定されているため、このページは開きませんでした。",
  unreachable: "サイトに接続できませんでした。",
  "bad-certificate": "このサイトとの接続は安全ではありません。",
  "untrusted-certificate":
    "このサイトの証明書を信頼できません。暗号化通信を検査するネットワークでは、その証明書ファイルをNODE_EXTRA_CA_CERTSに設定してください。",
  timeout: "サイトの応答が遅すぎました。",
  "too-large": "ページが大きすぎて読めません。",
  "redirect-loop": "ページの転送が繰り返されています。",
  disallowed: "サイトのrobots.txtが、このページを読まないよう求めています。",
  "not-found": "ページが見つかりません。",
  forbidden: "サイトがこのページの表示を拒否しました。",
  "rate-limited": "サイトが混雑しており、待つよう求められました。",
  "wikimedia-refused":
    "ウィキメディアに拒否されました。LEGIBLE_CONTACTにメールアドレスかURLがあるか確認してください。",
  "wikimedia-wait":
    "ウィキメディアから待つよう求められました。LEGIBLE_CONTACTにメールアドレスかURLがあると上限が増えます。",
  "server-error": "サイトでエラーが起きています。",
  "bot-check": "ブロックされました。人間かどうかの確認を求めるサイトです。",
  "cookie-wall": "読めません。Cookieの確認画面がページを隠しています。",
  "not-english": "英語のページではありません。",
  password: "このPDFにはパスワードが必要です。パスワードのないコピーを保存して、もう一度お試しください。",
  scanned: "このPDFの文字は、スキャンのように画像だけです。文字認識（OCR）をしたコピーでお試しください。",
  "no-text": "このページには読める文章がありません。",
  "unsupported-type": "この種類のファイルは読めません。",
  "old-word": "古い形式のWordファイル（.doc）です。Wordで開いて.docxとして保存し、もう一度試してください。",
  "locked-office":
    "パスワード付きのOfficeファイルです。パスワードなしで保存し直して、もう一度試してください。",
  "broken-file": "ファイルが壊れているため、読めません。",
  locked:
    "この本は保護（DRM）されているため、販売元のアプリでしか開けません。DRMのないファイルを使ってください。",
  "too-complex": "ページが複雑すぎて読めません。",
  "broken-install":
    "このコンピューターでは Legible の一部が起動しません。「legible doctor」を実行すると原因がわかります。",
  "too-hard": "このページの読み取りに、時間かメモリーがかかりすぎました。",
  busy: "大変混み合っています。1分後にもう一度検索してください。",
  "no-browser": "ブラウザーがないため、ページの見た目を調べられません。",
  frozen: "ブラウザーが固まったため、見た目を調べられませんでした。",
  "browser-crashed": "このページの表示中にブラウザーが停止しました。",
  blank: "ブラウザーでは何も表示されないページです。",
  "page-size":
    "このPDFのページは大きすぎるか小さすぎるため、見た目を確認できません。各辺は2.54 cmから5 mまでです。",
  "huge-pictures":
    "このPDFの画像は大きすぎて表示できません。1ページあたり1億5000万ピクセルまでです。小さいサイズで保存して、もう一度お試しください。",
  "slow-to-draw":
    "このPDFは表示に時間がかかりすぎます。1画面あたり4秒までです。もっと簡単な形で保存して、もう一度お試しください。",
  "styles-missing": "スタイルを読み込めなかったため、見やすさを判定できません。",
};

export const omissions: Messages["omissions"] = {
  damaged: "ファイルの一部が壊れているか欠けているため、表示していません。",
  locked: "ファイルの一部は保護（DRM）されているため、表示していません。",
  scanned: "画像だけのページがあり、その文字は読み取れません。",
  unsupported: "このファイルには、表示できない部分があります。",
  "missing-pictures": "表示できない画像があります。",
  "too-long": "ファイルが長すぎるため、終わりの部分は表示していません。",
};

export const providerProblems: Messages["providerProblems"] = {
  slow: "の応答が遅すぎました。",
  offline: "には、オフライン設定のため問い合わせていません。",
  unreachable: "に接続できませんでした。",
  "rate-limited": "が混雑しており、待つよう求められました。",
  "untrusted-certificate":
    "の証明書を信頼できません。暗号化通信を検査するネットワークでは、その証明書ファイルをNODE_EXTRA_CA_CERTSに設定してください。",
  "wikimedia-refused":
    "に検索を拒否されました。LEGIBLE_CONTACTにメールアドレスかURLがあるか確認してください。",
  "wikimedia-wait":
    "から待つよう求められました。LEGIBLE_CONTACTにメールアドレスかURLがあると上限が増えます。",
  paced: "の検索回数が上限に達しました。1分後に試してください。",
  "needs-contact":
    "は、LEGIBLE_CONTACTにメールアドレスかURLを設定するまで、1分間の検索回数が少なく制限されます。",
  refused: "に検索を拒否されました。",
  "bad-key": "がキーを受け付けません。LEGIBLE_BRAVE_KEYを確認してください。",
  "json-off": "がJSONを返しません。settings.ymlのsearch.formatsにjsonを追加してください。",
  "engines-down": "の検索エンジンから応答がありません。",
  "no-index": "に、検索できるその本がありません。LEGIBLE_KIWIX_BOOKを確認してください。",
  "bad-reply": "の応答を読み取れませんでした。",
  failed: "でエラーが起きています。",
};

export const providerNames: Messages["providerNames"] = {
  library: "ライブラリー",
  "simple-wikipedia": "シンプル英語版ウィキペディア",
  wikipedia: "ウィキペディア",
  mwmbl: "Mwmbl",
  searxng: "SearXNG",
  brave: "Brave Search",
  kiwix: "Kiwix",
};
