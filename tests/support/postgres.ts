// A real PostgreSQL on loopback, from Debian's packages or wherever `initdb` is on the PATH.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { chmodSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { eventually, freePort, ORDINARY_USER } from "./processes";

const DEBIAN = "/usr/lib/postgresql";

function programFolder() {
  const debian = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, "bin")) : [];
  const found = [...(process.env.PATH ?? "").split(delimiter), ...debian].find((folder) =>
    existsSync(join(folder, "initdb")),
  );
  if (!found) throw new Error("These tests need PostgreSQL: apt-get install postgresql");
  return found;
}

export async function query(url: string, sql: string) {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query(sql).finally(() => client.end())).rows;
}

/** The address of a database on that server. The same `owner` always gets the same one. */
export async function databaseFor(server: string, owner: string) {
  const name = `test_${createHash("sha1").update(owner).digest("hex")}`;
  const isThere = ({ code }) => ["42P04", "23505"].includes(code);
  await query(`${server}/postgres`, `CREATE DATABASE ${name}`).catch(
    (error) => isThere(error) || Promise.reject(error),
  );
  return `${server}/${name}`;
}

export async function startPostgres(parent = tmpdir()) {
  const [programs, port] = [programFolder(), await freePort()];
  const folder = mkdtempSync(join(parent, "legible-postgres-"));
  chmodSync(folder, 0o777);
  const data = join(folder, "data");
  const options = { ...ORDINARY_USER, cwd: folder, stdio: "ignore" as const };
  const setUp = ["-D", data, "-U", "legible", "-E", "UTF8", "--no-locale", "--no-sync", "--auth=trust"];
  execFileSync(join(programs, "initdb"), setUp, options);
  const url = `postgresql://legible@127.0.0.1:${port}`;
  let child: ChildProcess;

  async function start() {
    child = spawn(
      join(programs, "postgres"),
      ["-D", data, "-p", `${port}`, "-h", "127.0.0.1", "-k", ""],
      options,
    );
    await eventually(() => query(`${url}/postgres`, "SELECT 1"));
  }
  /** As in a crash: no connection is let finish, and the next start replays the log. */
  async function crash() {
    if (child.kill("SIGQUIT")) await once(child, "exit");
  }
  await start();
  return { url, start, crash, stop: () => crash().then(() => rmSync(folder, { recursive: true })) };
}

/** Vitest's global set-up, after which `testSettings` gives each data folder a database of its own. */
export default async function setUp(project) {
  const { url, stop } = await startPostgres();
  project.provide("postgres", url);
  return stop;
}
