"use client";

import { cefrLevel } from "@/lib/features/words/client";
import { useText } from "./live-text";
import { type OwnLevel, useLevel } from "./use-level";

export function LevelText({ drawn }: { drawn: OwnLevel }): string {
  const { size } = useLevel(drawn);
  return useText().yourLevel(size, cefrLevel(size));
}
