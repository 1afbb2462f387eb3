// Short messages to every process of an installation, over PostgreSQL's LISTEN and NOTIFY.
import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import pg from "pg";
import { log } from "@/lib/log";

const CHANNEL = "legible";
const RECONNECT_MS = 500;

/** `key` names a page. `reconnected` is this process's own: it may have missed other notices. */
type Kinds = { written: [key: string]; queued: [lane: string]; done: [job: string]; reconnected: [] };

export type Notices = {
  /** Starts to hear notices. `name` is what this process is called in `pg_stat_activity`. */
  listen(name: string): Promise<void>;
  /** False while PostgreSQL cannot be reached. */
  isConnected(): boolean;
  /** For notices from other processes. */
  on(kind: keyof Kinds, listener: (about: string) => void): void;
  /** Never rejects: whoever waits for a notice also looks for itself now and then. */
  send<Kind extends keyof Kinds>(kind: Kind, ...about: Kinds[Kind]): Promise<void>;
  close(): Promise<void>;
};

export function createNotices(pool: pg.Pool, config: pg.ClientConfig): Notices {
  const self = randomUUID();
  const heard = new EventEmitter();
  let current: pg.Client | undefined;
  let retry: NodeJS.Timeout | undefined;
  let closed = false;

  async function listen(name: string): Promise<void> {
    const client = new pg.Client({ ...config, application_name: name }).on("error", () => {});
    try {
      await client.connect();
      await client.query(`LISTEN ${CHANNEL}`);
    } catch (error) {
      void client.end();
      throw error;
    }
    if (closed) return client.end();
    current = client;
    client.on("notification", ({ payload = "" }) => {
      const [sender, kind = "", about] = payload.split(" ");
      if (sender !== self) heard.emit(kind, about);
    });
    client.once("end", () => {
      current = undefined;
      if (!closed) log.error("PostgreSQL cannot be reached. Legible will keep trying");
      reconnect(name);
    });
  }

  function reconnect(name: string): void {
    if (closed) return;
    const recovered = (): void => {
      log.info("PostgreSQL is back");
      heard.emit("reconnected");
    };
    retry = setTimeout(() => listen(name).then(recovered, () => reconnect(name)), RECONNECT_MS);
  }

  return {
    listen,
    isConnected: () => current !== undefined,
    on: (kind, listener) => void heard.on(kind, listener),
    async send(kind, ...about) {
      await pool
        .query("SELECT pg_notify($1, $2)", [CHANNEL, [self, kind, ...about].join(" ")])
        .catch(() => {});
    },
    async close() {
      closed = true;
      clearTimeout(retry);
      await current?.end();
    },
  };
}
