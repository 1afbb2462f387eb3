import { constants, getPriority, setPriority } from "node:os";

/** Lets the server, and a learner's own browser on the same machine, go ahead of a process. 0 is this one. */
export function lowerPriority(pid: number, niceness: number): void {
  try {
    setPriority(pid, Math.min(constants.priority.PRIORITY_LOW, getPriority() + niceness));
  } catch {
    // The process has already ended, or the system does not allow it. Neither stops the work.
  }
}
