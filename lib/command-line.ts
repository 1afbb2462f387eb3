/** A command as this operator types it: a checkout has no `legible` on its path. */
export const commandLine = (command: string): string =>
  `${["start", "dev"].includes(process.env.npm_lifecycle_event ?? "") ? "npm start --" : "legible"} ${command}`;
