import { execFileSync } from "node:child_process";

/** Runs a script that fits a network with PyTorch. */
export function fitWith(script: string, args: string[]): void {
  execFileSync(process.env.PYTHON || "python3", [script, ...args], {
    stdio: "inherit",
    // glibc would hand each batch's memory back to the system, which doubles the time.
    env: { ...process.env, MALLOC_MMAP_MAX_: "0", MALLOC_TRIM_THRESHOLD_: "4000000000" },
  });
}
