import type { Messages } from "../en";
import { thumbnail as english } from "../en/thumbnail";

export const thumbnail: Messages["thumbnail"] = {
  problems: {
    "models-busy": "选图工具正忙。",
    "models-failed": "选图工具在读取这个网页时停止了运行。",
    "token-refused": "图片服务没有接受我们的密钥。",
    "no-credit": "图片服务的余额已用完。",
    busy: "图片服务正忙。",
    "too-slow": "图片服务响应超时。",
    unreachable: "无法连接图片服务。",
    "service-error": "图片服务出错了。",
    "not-an-image": "图片服务没有返回图片。",
    "daily-cap": "今天不能再生成新图片了。",
    "models-missing": "选图工具还没有准备好。",
    "download-failed": "无法下载选图工具。",
    "download-damaged": "下载的选图工具已损坏。",
  },
  advice: english.advice,
  sources: { generated: "AI 生成", figure: "来自网页", illustration: "关键词", screenshot: "截图" },
  origins: { title: "标题", summary: "摘要" },
};
