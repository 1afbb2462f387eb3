import { examine } from "@/lib/features/operations/doctor";
import { readSettings } from "@/lib/settings";
import { print, printJson } from "./output";

export async function doctor({ json }: { json?: boolean }): Promise<void> {
  const findings = [];
  for await (const finding of examine(readSettings(process.env))) {
    const { status, name, detail, advice } = finding;
    findings.push(finding);
    if (!json)
      print(
        `${status.padEnd(8)} ${name}: ${detail}`,
        ...(advice?.split("\n") ?? []).map((line) => `         ${line}`),
      );
    if (status === "failed") process.exitCode = 1;
  }
  if (json) printJson(findings);
}
