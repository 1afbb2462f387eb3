import type { EndingMessages } from "../en/ending";
import { number } from "./format";

export const ending: EndingMessages = {
  title: "你读完了",
  lookedUp: (words) => `你查了 ${number(words)} 个单词`,
  lookedUpInPart: (words) => `你在这部分查了 ${number(words)} 个单词`,
  noWords: "点一下不认识的单词，就能在这里学习它。",
  showAll: (words) => `显示全部 ${number(words)} 个`,
  inReview: "已加入复习",
  learn: (words) => (words === 1 ? "学习这个单词" : `学习这 ${number(words)} 个单词`),
  chooseWords: "选择要学的单词",
  goToReview: "已加入，现在复习",

  practise: "练习一分钟",
  practice: "练习",
  which: "空格里是哪个单词？",
  gap: "空格",
  right: "答对了！",
  wrong: (word) => `正确答案是“${word}”。`,
  next: "下一题",
  score: (right, all) => `共 ${number(all)} 题，一次答对 ${number(right)} 题`,
  done: "完成",

  readNext: "接着读",
  looking: "正在为你找下一篇…",
  library: "文库",
  length: (words) => `${number(words)} 词`,
  steps: {
    easier: "更简单",
    same: "难度相近",
    "a-little-harder": "稍难一点",
    harder: "更难",
  },
  known: (percent) => `你认识 ${percent}%`,
  again: "会再遇到的单词：",
  noPage: "没有找到适合接着读的网页。",
  search: (subject) => `搜索“${subject}”`,
};
