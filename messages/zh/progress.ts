import type { Messages } from "../en";
import { number } from "./format";

export const progress: Messages["progress"] = {
  today: "你的阅读和单词",
  continueReading: "继续阅读",
  part: (part) => `第 ${part} 部分`,
  due: () => "今日待复习",
  start: "开始",
  allReviewed: "今天的复习已完成",
  learnt: () => "本周已学会",

  reviewProgress: "今天的复习",
  stages: { new: "新单词", steps: "再来一次", days: "还记得吗？" },
  howWell: "你记得怎么样？",
  reviewed: () => "今日已复习",
  tomorrow: "明天再来复习下一批单词吧。",
  waiting: (words) => `还有 ${number(words)} 个新单词等着你。`,
  learnMore: (words) => `今天再学 ${number(words)} 个`,
  addWhileReading: "阅读时点一下单词，读完后把它们加入复习。",
  findReading: "找篇文章读",

  shared: {
    title: "阅读这篇文章",
    label: "你分享的文章",
    notKept: "打开后才会保存，而且只有你能看到。",
    openLink: (site) => `或打开其中的链接（${site}）`,
  },
};
