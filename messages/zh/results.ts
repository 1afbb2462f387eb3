import type { Messages } from "../en";
import { number } from "./format";

export const results: Messages["results"] = {
  title: (query) => `“${query}”的搜索结果`,
  sortBy: "排序方式",
  sorts: { best: "综合", readability: "用词简单", visibility: "版面清晰", provider: "原顺序" },
  iKnow: "我认识",
  level: (size, level) => `${number(size)} 词（${level}）`,
  apply: "应用",
  tune: "更看重什么",
  weights: { words: "用词简单", looks: "版面清晰" },
  weightMarks: ["不看重", "一般", "很看重"],
  library: "文库",
  minutes: (minutes) => `${minutes} 分钟`,
  kinds: { shop: "商店", forum: "论坛", links: "链接列表" },
  rules: { raise: "已调高", lower: "已调低", block: "已屏蔽" },
  samples: "这些结果是 Legible 自带的示例网页。",
  noBrowser: "Legible 没有浏览器，只能按文字内容排序。要解决这个问题，请运行：",
  searchedFor: "已为你搜索",
  inEnglish: "英语说法是",
  searchAsTyped: (query) => `仍然搜索“${query}”`,
  otherTerms: "或者",
  preview: (size) => `这是按 ${number(size)} 词的词汇量显示的预览，不能在这里标记单词。`,
  leavePreview: "回到我的水平",
  didYouMean: "你是不是要找",
  related: "相关搜索",
  nothing: "没有找到结果",
  whyNone: {
    "no-match": "请检查拼写，或试试更少、更简单的词。",
    providers: "有些来源没有响应。请一分钟后再试，或试试首页上的话题。",
    offline: "Legible 无法连接互联网。首页上的话题不联网也能看。",
    "past-the-end": "没有更多结果了。",
    blocked: "所有结果都来自你屏蔽的网站。",
  },
  alsoMwmbl: "同时搜索更多网站。",
  mwmblWarning: "这会使用 Mwmbl，它没有安全搜索功能。",
};

export const why: Messages["why"] = {
  places: (before, now) => `它原本排第 ${before} 位，为你排在第 ${now} 位。`,
  closeness: {
    subject: "它讲的正是你要找的内容，所以在第一组。",
    aspect: "它讲的是你要找的内容的一个方面，所以在第一组，但不会排在最前。",
    explains: "它解释了你要找的内容，但主要在讲别的，所以排在切题的网页之后。",
    related: "它没有解释你要找的内容，所以排在有解释的网页之后。",
    other: "它主要在讲别的，所以排在切题的网页之后。",
  },
  product: "同一组内，按这四个数的乘积排序。",
  ruled: {
    raise: "你调高了这个网站，所以得分按三倍计算。",
    lower: "你调低了这个网站，所以得分按三分之一计算。",
  },
  version: "它是另一个结果的更难版本，所以列在那个结果下面。",
  sorted: {
    readability: "列表按你认识的单词比例排序，这些数只在并列时使用。",
    visibility: "列表按版面的清晰程度排序，这些数只在并列时使用。",
    provider: "列表保持搜索的原顺序，不使用这些数。",
  },
  unreadable: "它无法读取，所以排在能读取的网页之后。",
  factors: { relevance: "切合主题", explains: "有解释", readable: "用词简单", visible: "版面清晰" },
  guessed: "估计",
  newWords: "可能是你的生词：",
  picture: "为什么用这张图？",
  pictureSources: {
    figure: "这是网页里最合适的一张图。",
    illustration: "图中是这个网页的关键词。网页里没有在这个大小下看得清的独有图片。",
    generated: "这张图由 AI 生成，不是来自网页，可能有误。",
    screenshot: "这是网页顶部的截图。",
  },
  candidates: "图片是按下面第一行的内容选的。",
  rules: { raise: "调高", lower: "调低", block: "屏蔽" },
  ruleSet: { raise: "这个网站的网页会排得更靠前。", lower: "这个网站的网页会排得更靠后。" },
};

export const plan: Messages["plan"] = {
  name: "学习计划",
  title: (query) => `学习计划：${query}`,
  back: "返回搜索结果",
  nothing: "这些结果都无法读取，所以没有计划。",
  words: "1. 先学这些网页共有的单词",
  onPages: (pages, all) => `${all} 个网页中有 ${pages} 个用到`,
  order: "2. 按这个顺序阅读",
  coverage: (now, then) => `你现在认识其中 ${now}% 的单词，读到这里时会认识 ${then}%。`,
  teaches: "能学到：",
};

export const report: Messages["report"] = {
  look: "版面得分",
  outOf: (points) => `${points} 分（满分 100）`,
  reasons: "优点和问题",
  firstScreen: "第一屏",
  furtherDown: "再往下",
  heatMap: "热力图：蓝色加分，红色减分",
  outlines: "网页的各个部分",
  components: { heading: "标题", contents: "目录", text: "正文", figure: "插图", ad: "广告" },
};
