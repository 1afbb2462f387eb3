/** Whether this is a checkout that was run with `npm start` or `npm run dev`. */
export const isUnderNpm = (): boolean =>
  /^node bin\/(legible|dev)\.mjs/.test(process.env.npm_lifecycle_script ?? "");

/** A command as this operator types it: a checkout has no `legible` on its path. */
export const commandLine = (command: string): string =>
  `${isUnderNpm() ? "npm start --" : "legible"} ${command}`;
