import pino, { type Logger } from "pino";

// When the log's reader has gone, each write fails. Unheard, that failure would be logged in turn, without end.
process.stderr.on("error", () => {});

/** JSON lines on standard error. Queries, page addresses and secrets are never passed to it. */
export const log: Logger = pino(
  {
    base: { pid: process.pid },
    // Errors from libraries can carry the request that caused them, so only these fields are kept.
    serializers: {
      error: (error: NodeJS.ErrnoException) => ({
        name: error?.name,
        code: error?.code,
        at: error?.stack
          ?.replace(error.message, "")
          .split("\n")
          .filter((line) => /^\s+at /.test(line)),
      }),
    },
  },
  process.stderr,
);
