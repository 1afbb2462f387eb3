import type { Messages } from "../en";
import { number, roughly } from "./format";

export const read: Messages["read"] = {
  title: "辅助阅读",
  promise: "打开任何英语文章，Legible 会在你可能不认识的单词上方显示词义。",
  address: "网址",
  file: "PDF、EPUB、Word、文本或字幕文件",
  text: "粘贴文章",
  open: "打开",
  bookmarklet: "把这个按钮拖到书签栏。以后在任何网页上点它，就能在这里阅读。",
  myTexts: "我的文章",
  deleteText: (title) => `删除“${title}”`,
  history: "阅读记录",
  clearHistory: "清空记录",
  original: (site) => `在 ${site} 打开`,
  originalFile: "打开文库原网页",
  part: (part, parts) => `第 ${part} 部分，共 ${parts} 部分`,
};

export const words: Messages["words"] = {
  size: (size, level) => `你大约认识 ${roughly(size)} 个单词（${level}）`,
  range: (low, high) => `很可能在 ${roughly(low)} 到 ${roughly(high)} 之间。`,
  chart: (first, last) => `你的词汇量变化：从约 ${roughly(first)} 词到约 ${roughly(last)} 词`,
  noChartYet: "随着阅读和复习，这里会用图表显示你的词汇量增长。",
  statuses: { all: "全部", learning: "学习中", unknown: "不认识", known: "认识" },
  filter: "显示哪些单词",
  find: "查找单词或笔记",
  empty: "还没有单词。你可以测词汇量、阅读时点单词，或导入单词表。",
  noMatch: "没有符合的单词。",
  chooseAll: (all) => `全选（${number(all)} 个）`,
  chooseFirst: "请先选择单词。",
  remove: "移除",
  confirmRemove: "要从单词本中移除所选单词和它们的笔记吗？",
  changed: (changed) => `已更改 ${number(changed)} 个单词。`,
  addNote: "添加笔记",
  editNote: "修改笔记",
  noteOn: (word) => `“${word}”的笔记`,
  added: (added) => `已加入 ${number(added)} 个单词，去“复习”里练习吧。`,
};

function wait(minutes: number): string {
  if (minutes < 60) return `${Math.max(1, minutes)} 分钟`;
  return minutes < 1410 ? `${Math.round(minutes / 60)} 小时` : `${number(Math.round(minutes / 1440))} 天`;
}

export const review: Messages["review"] = {
  left: (due) => `还剩 ${number(due)} 个单词`,
  show: "显示词义",
  grades: { again: "忘了", hard: "困难", good: "记得", easy: "简单" },
  wait,
  keys: "快捷键：空格显示词义，1 到 4 作答",
  done: "暂时都复习完了",
  comeBack: (minutes) => `${wait(minutes)}后可以复习下一个单词。`,
  empty: "还没有要复习的单词",
  howToAdd: "在单词本里把单词标为“学习中”，或在任何文章的“读前预习”里添加。",
  chooseWords: "选择要学的单词",
};

export const transfer: Messages["transfer"] = {
  title: "导入和导出",
  importTitle: "导入单词",
  formats:
    "支持 Lute、LinguaCafe、LingQ、Anki（纯文本）、Kindle 的 vocab.db、电子表格、普通单词表和 Legible。导入前可以先预览。",
  file: "选择文件",
  preview: "将有哪些变化",
  recognised: (format) => `识别为：${format}`,
  whichStatus: (all) => `有 ${number(all)} 个单词，文件没有说明你是否认识。标为：`,
  overruled: (changed) => `单词本中有 ${number(changed)} 个单词的状态会改变。`,
  unchanged: (same) => `${number(same)} 个单词保持不变。`,
  alsoSettings: "文件中的设置、文章和阅读记录也会导入。",
  skipped: (rows) => `跳过了 ${number(rows)} 行`,
  line: (line, text) => `第 ${line} 行“${text}”：`,
  nothingNew: "这个文件里的内容你都已经有了。",
  confirm: (all) => (all === 0 ? "导入" : `导入 ${number(all)} 个单词`),
  done: (all) => `已导入 ${number(all)} 个单词，可以在下方撤销。`,
  exportTitle: "导出单词",
  exports: {
    anki: "Anki：学习中的单词",
    ankiAll: "Anki：全部单词",
    csv: "电子表格（CSV）",
    json: "全部数据（JSON）",
  },
};
