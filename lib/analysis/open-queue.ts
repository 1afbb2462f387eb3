import { localQueue, type Queue, type QueueParts } from "./queue";

export async function openQueue({ postgres, ...parts }: QueueParts): Promise<Queue> {
  const local = localQueue(parts.pipeline, parts.cache);
  if (!postgres || parts.role === "command") return local;
  return (await import("./shared/queue")).sharedQueue(postgres, local, parts);
}
