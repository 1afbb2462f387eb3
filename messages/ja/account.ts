import type { Messages } from "../en";
import { number } from "./format";

export const account: Messages["account"] = {
  title: "アカウント",
  why: "アカウントがなくても使えます。作ると、どのパソコンやスマートフォンでも同じ単語帳を使えます。",
  signInFirst: "先にログインしてください。",
  signUp: "アカウントを作る",
  signOut: "ログアウト",
  noAccount: "初めての方はアカウントを作成",
  haveAccount: "アカウントをお持ちの方",
  continueWith: (provider) => `${provider}で続ける`,
  name: "名前",
  password: "パスワード",
  oldPassword: "現在のパスワード",
  newPassword: (least) => `新しいパスワード（${least}文字以上）`,
  invitation: "招待コード",
  changePassword: "パスワードを変更",
  passwordChanged: "パスワードを変更しました。ほかの端末からはログアウトしました。",

  badName: (most) => `名前は2〜${most}文字の文字か数字にしてください。空白と . _ @ + ' - も使えます。`,
  badPassword: (least, most) => `パスワードは${least}〜${most}文字にしてください。`,
  nameTaken: "この名前はすでに使われています。別の名前にしてください。",
  wrongPassword: "名前かパスワードが違います。",
  tooManyAttempts: "試行回数が多すぎます。15分後にもう一度試してください。",
  closed: "ここでは新しいアカウントを作れません。管理者に問い合わせてください。",
  badInvitation: "アカウントを作るには、まだ使える招待コードが必要です。",
  outsideFailed: "ログインできませんでした。もう一度試してください。",

  mergeTitle: "あなたのデータですか？",
  mergeQuestion: (words, texts) =>
    `ログイン前に、この端末で${number(words)}語の回答${texts > 0 ? `と${texts}件の文章` : ""}が保存されています。`,
  mergeYes: "はい、アカウントに追加する",
  mergeNo: "いいえ、削除する",

  data: "あなたのデータ",
  download: "すべてのデータをダウンロード",
  deleteAll: "すべてのデータを削除",
  passwordToDelete: "本人確認のためのパスワード",
  sure: "単語、メモ、文章、アカウントを元に戻せないことを理解しました。",
  tickFirst: "先にチェックを入れてください。",
  deleteNow: "すべて削除する",
};
