import type { LiveMessages } from "../en/live";

export const reader: LiveMessages["reader"] = {
  beforeYouRead: "读前预习",
  gain: (words, before, after) => `${words} 个单词：${before}% → ${after}%`,
  ready: "你认识的单词够多，不用帮助也能读懂。",
  noKeyWords: "没有需要先学的单词。",
  times: (times) => `${times} 次`,
  findingMeanings: "正在查词义…",
  tapHelp: "点任何单词即可查看词义。“?”表示 Legible 不太确定。",
  clickHelp:
    "把鼠标移到有标记的单词上可查看词义，认识就点一下。遇到其他生词也点一下。“?”表示 Legible 不太确定。",
  keys: "快捷键：← → 移动，N 和 P 跳到生词，Enter 点选，M 查看更多，U 撤销。",

  options: "阅读选项",
  typeSize: "字号",
  glosses: "词义",
  glossModes: { above: "单词上方", tap: "点后显示", off: "关闭" },
  speechRate: "语速",

  listen: "朗读",
  pause: "暂停",
  listenFromHere: "从这里朗读",
  speechProblems: {
    "no-voice": "这个浏览器没有英语语音，你可以在设备的设置里添加。",
    failed: "浏览器朗读失败，请重试。",
  },
  openLink: "打开链接",

  translate: "翻译这句话",
  translating: "正在翻译…第一次可能需要一分钟。",
  byMachine: "机器翻译，可能有误。",
  noTranslator: "这个浏览器不能翻译句子，本站也没有翻译服务器。",
  noLanguage: "要翻译句子，请在“设置”里选择你的母语。",
  translationProblems: {
    browser: "浏览器无法翻译这句话。",
    unreachable: "无法连接 Legible，请检查网络。",
    language: "翻译服务器不支持你的语言。",
    key: "翻译服务器没有接受本站的密钥。",
    busy: "翻译服务器正忙，请一分钟后再试。",
    slow: "翻译服务器响应超时。",
    server: "翻译服务器出了故障。",
  },
};
