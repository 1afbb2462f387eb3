import type { Messages } from "../en";
import { thumbnail as english } from "../en/thumbnail";

export const thumbnail: Messages["thumbnail"] = {
  problems: {
    "token-refused": "画像サービスがキーを受け付けませんでした。",
    "no-credit": "画像サービスの残高がありません。",
    busy: "画像サービスが混雑しています。",
    "too-slow": "画像サービスの応答が遅すぎました。",
    unreachable: "画像サービスに接続できませんでした。",
    "service-error": "画像サービスでエラーが起きました。",
    "not-an-image": "画像サービスから画像が届きませんでした。",
    "daily-cap": "今日はこれ以上画像を生成できません。",
    "models-missing": "画像を選ぶモデルの準備がまだできていません。",
    "models-busy": "画像を選ぶモデルが混雑しています。",
    "models-failed": "画像を選ぶモデルが、このページの処理中に停止しました。",
    "download-failed": "画像を選ぶモデルをダウンロードできませんでした。",
    "download-damaged": "ダウンロードした画像選択モデルが壊れていました。",
  },
  advice: english.advice,
  sources: { generated: "AIが生成", figure: "ページ内の図", illustration: "キーワード", screenshot: "画面" },
  origins: { title: "タイトル", summary: "要約" },
};
