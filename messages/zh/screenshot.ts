import type { FaultWords } from "../reasons";

export const partFaults = {
  "unclear-heading": ["标题拥挤或不清楚", "给标题更多留白和纯色背景。"],
  "unclear-contents": ["目录看起来拥挤", "缩短目录，加大行距。"],
  "unclear-text": ["正文拥挤或不清楚", "给正文更大的字号、更多留白和纯色背景。"],
  "unclear-figure": ["插图看起来杂乱", "用更简单的插图，周围留出空白。"],
  "loud-ad": ["广告让人分心", "减少广告，选用不刺眼的样式。"],
} satisfies Record<string, FaultWords>;

export const partMerits = {
  "clean-heading": "标题清爽",
  "clean-contents": "目录整齐",
  "clean-text": "正文清爽不拥挤",
  "clean-figure": "插图清爽",
};
