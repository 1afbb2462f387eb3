import type { Messages } from "../en";
import { number } from "./format";

export const site: Messages["site"] = {
  name: "Legible",
  tagline: "找到你读得懂的英语网页",
  promise: "Legible 会读完每个搜索结果，把讲得明白、版面清晰、单词你也认识的网页排在前面。",
  topics: "试试",
  menu: "菜单",
  skip: "跳到正文",
  read: "阅读",
  words: "单词本",
  review: "复习",
  settings: "设置",
  signIn: "登录",
  check: "检测我的网页",
  credits: "致谢",
  thanks: "Legible 是采用 MIT 许可证的自由软件，建立在以下各位的成果之上。",
  pages: "分页",
  page: (page) => `第 ${page} 页`,
  previous: "上一页",
  next: "下一页",
  save: "保存",
  number,
  date: (date) => date.toLocaleDateString("zh", { dateStyle: "medium" }),
};

export const placement: Messages["placement"] = {
  title: "你认识这个单词吗？",
  offer: "你认识多少单词？一分钟就能测出来。",
  start: "测词汇量",
  skip: "以后再说",
  needsScript: "测试需要 JavaScript。你也可以在首页选择自己的水平。",
};

export const settings: Messages["settings"] = {
  locale: { label: "界面语言", unset: "跟随浏览器" },
  firstLanguage: {
    label: "我的母语（有些单词会更好懂）",
    unset: "其他语言或不填",
  },
  glossLanguage: { label: "词义的语言", unset: "自动（有词典就用我的语言）" },
  keepHistory: "保留阅读记录",
  savedAtOnce: "更改会立即保存。",
  sites: "我的网站",
  noSites: "要调高、调低或屏蔽某个网站，请在它的搜索结果下打开“为什么排在这里？”。",
};
