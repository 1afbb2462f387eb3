import type { FaultWords } from "../reasons";
import { asPercent, type Facts, type ReasonWords, tenths, visibilityMessages, whole } from "../reasons";
import { partFaults, partMerits } from "./screenshot";

const the = ({ partly }: Facts): string => (partly ? "一部の" : "");
const much =
  (rest: string) =>
  (facts: Facts): string =>
    `${facts.value > 0.9 ? "本文" : `本文の${asPercent(facts)}`}${rest}`;

const faults = {
  "small-text": [(f) => `${the(f)}文字が小さい：${tenths(f)} px`, "本文の文字を18 px（14 pt）にしましょう。"],
  "huge-text": [much("の文字が大きすぎる"), "本文の文字を18 px（14 pt）にしましょう。"],
  "long-lines": [
    (f) => `${the(f)}行が長い：約${whole(f)}文字`,
    "本文の幅を狭め、1行を70文字ほどにしましょう。",
  ],
  "short-lines": [much("の行が短すぎる"), "本文の幅を広げ、1行を70文字ほどにしましょう。"],
  "tight-lines": [(f) => `${the(f)}行間が狭い`, "行の高さを1.6にしましょう。"],
  "loose-lines": [much("の行間が広すぎる"), "行の高さを1.6にしましょう。"],
  "tight-letters": [(f) => `${the(f)}字間が狭すぎる`, "字間を標準に戻しましょう。"],
  "wide-letters": [(f) => `${the(f)}字間が広い`, "字間を標準に戻しましょう。"],
  "tight-words": [(f) => `${the(f)}語間が狭すぎる`, "語間を標準に戻しましょう。"],
  "wide-words": [(f) => `${the(f)}語間が広い`, "語間を標準に戻しましょう。"],
  "faint-text": [
    (f) => `${the(f)}文字が${f.value < 4.5 ? "" : "やや"}薄い：コントラスト比 ${tenths(f)}:1`,
    "明るい背景には黒に近い文字（#222）、暗い背景には白に近い文字（#eee）を使いましょう。",
  ],
  "thin-text": [(f) => `${the(f)}文字が細い`, "本文の太さを400（標準）にしましょう。"],
  "bold-text": [
    (f) => (f.partly ? "太字が多い" : "本文が太字"),
    "本文の太さを400（標準）にし、太字は重要な語だけにしましょう。",
  ],
  "long-paragraphs": [(f) => `${the(f)}段落が長い`, "長い段落は50語ほどずつに分けましょう。"],
  "no-gaps": [(f) => `${the(f)}段落の間が詰まっている`, "各段落の下を1em空けましょう。"],
  "no-margin": [(f) => `${the(f)}本文が画面の端まである`, "本文の左右に24 pxの余白を取りましょう。"],
  capitals: [much("が大文字"), "本文は小文字で書き、大文字だけの表記は短いラベルに限りましょう。"],
  italic: [much("が斜体"), "本文の斜体をやめ、斜体は数語だけにしましょう。"],
  underlined: [much("に下線や取り消し線がある"), "下線はリンクだけにしましょう。"],
  centred: [much("が中央揃え"), "本文を左揃えにしましょう。"],
  "end-aligned": [much("が逆側に揃えられている"), "本文を行の始まる側に揃えましょう。"],
  justified: [much("が両端揃え"), "本文を左揃えにしましょう。両端揃えは語間が不揃いになります。"],
  monospace: [
    much("が等幅フォント"),
    "Arialなどの素直なフォントを使い、等幅フォントはコードだけにしましょう。",
  ],
  decorative: [much("が装飾的なフォント"), "本文にはArialなどの素直なフォントを使いましょう。"],
  shadowed: [much("に影や縁取りがある"), "本文の影や縁取りをなくしましょう。"],
  blurred: [much("がぼやけている"), "文字のぼかしをなくしましょう。"],
  "on-picture": [much("が画像や模様の上にある"), "背景を無地の白にし、文字を濃い色（#222）にしましょう。"],
  "loud-background": [much("の背景色がきつい"), "背景を無地の白にし、文字を濃い色（#222）にしましょう。"],
  "loud-text": [
    much("の文字色がきつい"),
    "本文を黒に近い色（#222）に、暗いページでは白に近い色（#eee）にしましょう。",
  ],
  "many-links": [much("がリンク"), "本文のリンクを、全体の4分の1以下に減らしましょう。"],
  overlapping: [
    much("がほかの文字と重なっている"),
    "行の高さを1.6にし、ブロックごとに場所を確保しましょう。",
  ],
  clipped: [much("が途切れている"), "文字を折り返し、枠が内容に合わせて伸びるようにしましょう。"],
  rotated: [much("が傾いたりつぶれたりしている"), "文字は水平で元の形のままにしましょう。"],
  overflowing: [much("が画面の横にはみ出している"), "ページを画面の幅に収めましょう。"],
  "many-fonts": [(f) => `本文のフォントが${whole(f)}種類ある`, "本文のフォントは1種類にしましょう。"],
  "many-colours": [
    (f) => `本文の色が${whole(f)}色ある`,
    "本文の色は1色（#222、暗いページでは#eee）にしましょう。",
  ],
  "many-sizes": [
    (f) => `本文の文字サイズが${whole(f)}種類ある`,
    "本文の文字サイズは18 px（14 pt）の1種類にしましょう。",
  ],
  "little-text": ["読める文章が少ない", "説明をテキストとしてページに載せましょう。"],
  "weak-headings": [
    ({ value }) => (value === 0 ? "はっきりした見出しがない" : "見出しが目立たない"),
    "見出しを太字にして本文の1.5倍、タイトルは2倍の大きさにしましょう。",
  ],
  "few-headings": ["文章が長いのに見出しが少ない", "120語ほどごとに見出しを付けましょう。"],
  "no-contents": ["目次がない", "先頭近くに短い目次を置きましょう。"],
  "no-figures": ["最初の数画面に図がない", "内容を説明する大きな写真や図を最初の段落のあとに加えましょう。"],
  "distorted-pictures": ["ゆがんだ画像がある", "画像の縦横比を保ちましょう。"],
  "broken-pictures": [
    (f) => `読み込めない画像が${whole(f)}枚ある`,
    "読み込めない画像を直すか削除しましょう。",
  ],
  moving: ["動き続けるものがある", "アニメーションや動画の自動再生を止めましょう。"],
  "text-covered": [
    (f) => `冒頭の本文の${asPercent(f)}が隠れている`,
    "本文に重なるポップアップや固定バーをなくしましょう。",
  ],
  "screen-covered": [
    (f) => `バナーなどが画面の${asPercent(f)}を覆う`,
    "本文に重なるポップアップや固定バーをなくしましょう。",
  ],
  ads: [(f) => `広告が画面の${asPercent(f)}を占める`, "広告をなくすか、記事の下に移しましょう。"],
  "ads-in-text": [
    (f) => `${whole(f)}個の広告が本文を分断している`,
    "広告をなくすか、記事の下に移しましょう。",
  ],
  "little-room": [(f) => `本文が画面の${asPercent(f)}しかない`, "画面の4分の1以上を記事に使いましょう。"],
  "late-start": ["本文の始まりが下のほうにある", "説明をページの上端から500 px以内で始めましょう。"],
  clutter: [
    (f) => `本文の周りにリンクやボタンが約${whole(f)}個ある`,
    "記事の周りのリンクやボタンを20個以下にしましょう。",
  ],
  "unclear-article": ["本文に詰まって見える所がある", "印の付いた部分に余白を取り、背景を無地にしましょう。"],
  "busy-surroundings": ["本文の周りがごちゃごちゃしている", "印の付いた部分をすっきりさせましょう。"],
  ...partFaults,
  "unclear-picture": [
    "詰まって見える所がある",
    "印の付いた部分の文字を大きくし、余白を取り、背景を無地にしましょう。",
  ],
} satisfies Record<string, FaultWords>;

const merits = {
  "good-size": (f) => `文字の大きさが適切：${tenths(f)} px`,
  "good-lines": "行の長さが適切",
  "good-spacing": "行間が適切",
  "good-contrast": "文字がはっきり見える",
  "short-paragraphs": "段落が短い",
  "clear-headings": "見出しが分かりやすい",
  "many-headings": "見出しで区切られている",
  contents: "目次がある",
  figures: "図がある",
  "clean-article": "本文がすっきりしている",
  "calm-surroundings": "本文の周りが整っている",
  ...partMerits,
  "clean-picture": "ページがすっきりしている",
} satisfies Record<string, ReasonWords>;

/** For the reasons whose full words hold a measurement. */
const briefs = {
  "small-text": "文字が小さい",
  "huge-text": "文字が大きすぎる",
  "long-lines": "行が長い",
  "short-lines": "行が短すぎる",
  "loose-lines": "行間が広すぎる",
  "faint-text": "文字が薄い",
  capitals: "大文字が多い",
  italic: "斜体が多い",
  underlined: "下線が多い",
  centred: "中央ぞろえの本文",
  "end-aligned": "右ぞろえの本文",
  justified: "単語の間隔が不ぞろい",
  monospace: "等幅の書体",
  decorative: "飾りの多い書体",
  shadowed: "影つきの文字",
  blurred: "文字がぼやけている",
  "on-picture": "画像の上の文字",
  "loud-background": "背景色が強い",
  "loud-text": "文字色が強い",
  "many-links": "リンクが多い",
  overlapping: "文字が重なっている",
  clipped: "文字が切れている",
  rotated: "文字が傾いている",
  overflowing: "画面からはみ出す",
  "many-fonts": "書体が多い",
  "many-colours": "色が多い",
  "many-sizes": "文字の大きさがばらばら",
  "broken-pictures": "表示されない画像がある",
  "text-covered": "本文が隠れている",
  "screen-covered": "ポップアップが邪魔",
  ads: "広告が多い",
  "ads-in-text": "本文の中に広告",
  "little-room": "本文の幅が狭い",
  clutter: "周りにリンクが多い",
  "good-size": "文字の大きさが適切",
};

export const visibility = visibilityMessages(faults, merits, briefs, {
  "not-a-picture": "完全なPNG画像やJPEG画像ではありません。",
  "picture-size": "画像は縦横それぞれ100ピクセル以上、全体で1億2000万ピクセル以下にしてください。",
  blank: "画像に何も写っていません。",
});
