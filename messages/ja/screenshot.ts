import type { FaultWords } from "../reasons";

export const partFaults = {
  "unclear-heading": ["見出しが詰まって見える", "見出しの周りに余白を取り、背景を無地にしましょう。"],
  "unclear-contents": ["目次が詰まって見える", "目次を短くして、行の間を広げましょう。"],
  "unclear-text": ["本文が詰まって見える", "本文の文字を大きくし、余白を取り、背景を無地にしましょう。"],
  "unclear-figure": ["図がごちゃごちゃしている", "図を簡単にして、周りに余白を取りましょう。"],
  "loud-ad": ["広告が本文より目立つ", "広告を減らし、落ち着いたものにしましょう。"],
} satisfies Record<string, FaultWords>;

export const partMerits = {
  "clean-heading": "見出しがすっきりしている",
  "clean-contents": "目次がすっきりしている",
  "clean-text": "本文がすっきりしている",
  "clean-figure": "図がすっきりしている",
};
