// What Legible needs of a machine, checked before anything is installed.

/** Those for which both libSQL and ONNX Runtime publish a build. */
export const PLATFORMS = ["linux-x64", "linux-arm64", "darwin-x64", "darwin-arm64", "win32-x64"];

/** @returns {string | undefined} */
function obstacle() {
  // Several packages load ES modules with `require`.
  if (!process.features.require_module)
    return `Legible needs Node 20.19, or 22.12 or newer. This is Node ${process.versions.node}.`;
  const platform = `${process.platform}-${process.arch}`;
  if (PLATFORMS.includes(platform)) return undefined;
  if (platform === "win32-arm64")
    return (
      "Legible's database, libSQL, has no build for Windows on ARM. Install the x64 version of Node.js in place of " +
      "this one (Windows 11 runs it), and then install Legible again. Or run Legible in WSL."
    );
  return `Legible runs on 64-bit Linux, macOS and Windows, with a 64-bit Node.js. This one is for ${platform}.`;
}

export function requirePlatform() {
  const message = obstacle();
  if (!message) return;
  console.error(message);
  process.exit(1);
}
