// The child process that reads sentences for their words' senses. Glosses never wait behind a page's analysis.
import workerpool from "workerpool";
import { loadSenseEncoder } from "@/lib/gloss/sense-encoder";
import type { SentenceVectors } from "@/lib/gloss/sense-vectors";
import { once } from "@/lib/once";
import { lowerPriority } from "@/lib/priority";

const encoder = once(loadSenseEncoder);

const tasks = {
  async encode(sentences: string[]): Promise<SentenceVectors[]> {
    const encode = await encoder();
    const vectors = [];
    for (const sentence of sentences) vectors.push(await encode(sentence));
    return vectors;
  },
  warm: async (): Promise<void> => void (await tasks.encode(["Plants make their food from light."])),
};
export type SenseTasks = typeof tasks;

lowerPriority(0, 2);
workerpool.worker(tasks);
