// What to do when there is no browser, or it will not start. Turning its sandbox off is never the advice.
import { readFileSync, realpathSync } from "node:fs";
import { createRequire } from "node:module";
import { findChromium } from "@/bin/find-chromium.mjs";
import { commandLine } from "@/lib/command-line";

const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const APPARMOR_PROFILE = "/etc/apparmor.d/legible-browser";

/** The one command that gives this machine a browser. Another version's download would not be found. */
function installCommand(): string {
  const { version } = createRequire(import.meta.url)("playwright-core/package.json");
  return `npx playwright-core@${version} install${process.platform === "linux" ? " --with-deps" : ""} chromium`;
}

/** What to run next. A browser that is there but does not start would not be mended by installing it again. */
export const browserCommand = async (): Promise<string> =>
  (await findChromium()) ? commandLine("doctor") : installCommand();

function restrictsNamespaces(): boolean {
  try {
    return readFileSync(APPARMOR_SWITCH, "utf8").trim() === "1";
  } catch {
    return false;
  }
}

/** Lets this one program make user namespaces, as Ubuntu's own profile does for Google Chrome. */
function appArmorCommand(executable: string): string {
  const literal = realpathSync(executable).replace(/[\\"*?[\]{}^]/g, "\\$&");
  const profile = `abi <abi/4.0>, profile legible-browser "${literal}" flags=(unconfined) { userns, }`;
  const quoted = `'${profile.replaceAll("'", "'\\''")}'`;
  return `printf '%s\\n' ${quoted} | sudo tee ${APPARMOR_PROFILE} && sudo apparmor_parser -r ${APPARMOR_PROFILE}`;
}

/**
 * The cause and the cure, for a browser that printed this and ended. Chromium's own words are not passed on when they
 * are about the sandbox, since they suggest turning it off. They may also have been pushed out by a stack trace.
 */
export function diagnoseBrowser(
  executable: string,
  printed: string,
  hasAppArmor = restrictsNamespaces() && process.getuid?.() !== 0,
): { detail: string; advice: string } {
  const library = /error while loading shared libraries: ([^:]+)/.exec(printed)?.[1];
  if (library) {
    return {
      detail: `${executable} lacks ${library}`,
      advice: `Run: ${installCommand().replace(/install.*/, "install-deps chromium")}`,
    };
  }
  if (hasAppArmor) {
    return {
      detail: `${executable} did not start. AppArmor, as on Ubuntu 23.10 and later, forbids its sandbox`,
      advice:
        "Install Google Chrome's .deb, which Ubuntu allows, and set LEGIBLE_BROWSER=/opt/google/chrome/chrome. " +
        `Or allow this one browser:\n${appArmorCommand(executable)}`,
    };
  }
  const aboutSandbox =
    "Its sandbox needs user namespaces. On Debian, you can install chromium-sandbox in their place. " +
    "In a container, use the seccomp profile in deploy/seccomp.json.";
  if (/sandbox|namespace/i.test(printed))
    return { detail: `${executable} cannot make its sandbox`, advice: aboutSandbox };
  const another = "Set LEGIBLE_BROWSER to another Chrome, Chromium or Edge.";
  return {
    detail: `${executable} did not start: ${printed.trim().split("\n").at(-1) || "it printed nothing"}`,
    advice: process.platform === "linux" ? `${another} ${aboutSandbox}` : another,
  };
}
