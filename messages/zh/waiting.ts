import type { Messages } from "../en";

export const waiting: Messages["waiting"] = {
  title: "你的搜索正在排队",
  stay: "现在搜索的人很多。请不要关闭本页，结果会自动显示。",
  contact: "维基百科每分钟允许搜索 10 次。管理员设置 LEGIBLE_CONTACT 后可提高到 200 次。",
};
