import type { Messages } from "../en";

export const teaching: Messages["teaching"] = {
  level: (level) => `难度 ${level}`,

  shortWay: "速读",
  keyPassages: "只看重点段落",
  isShort: "这里只显示重点段落。",
  noKeyPassages: "这篇文章里没有找到重点段落。",
  readWhole: "阅读全文",

  share: "分享",
  shared: "已通过链接分享",
  private: "只有你能看到这篇文章。有了链接，别人也能阅读，并看到适合自己的词义。",
  makeLink: "创建链接",
  whoSees: "任何人有这个链接都能阅读这篇文章，但看不到你的其他内容。",
  onlyHere: "这个网址只能在这台设备上使用。要分享，请用别人使用的网址打开 Legible。",
  link: "链接",
  copy: "复制",
  copied: "已复制",
  withdraw: "撤回链接",
  confirmWithdraw: "要撤回链接吗？它将对所有人永久失效。",
  linkGone: "这个链接无效，可能已被撤回。请联系发给你的人。",

  print: "打印",
  handout: "讲义",
  back: "返回文章",
  forLevel: "适用水平",
  myWords: "我的词汇量",
  language: "词义的语言",
  style: "词义的位置",
  styles: { above: "单词上方", list: "单词表中" },
  markedFor: (level) => `按 ${level}标注词义`,
  wordList: "单词表",
};
