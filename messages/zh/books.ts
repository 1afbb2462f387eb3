import type { Messages } from "../en";
import { number } from "./format";

export const books: Messages["books"] = {
  contents: "目录",
  counting: "正在统计单词…",
  legend: "阅读时间 · 认识的单词",
  beginning: "开头",
  part: (part) => `第 ${part} 部分`,
  time: (minutes) => (minutes < 90 ? `${minutes} 分钟` : `${number(Math.round(minutes / 60))} 小时`),
  known: (percent) => `${percent}% 的单词`,
  pages: (list) => `第 ${list} 页。`,
  tooManyPictures: (megabytes) => `带图片的文件最多能保存 ${number(megabytes)} MB。请先删除一些文章。`,
};
