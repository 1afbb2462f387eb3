import { connection } from "next/server";
import { legible } from "@/lib/server/shared";
import { VERSION } from "@/lib/version";
import { errorResponse } from "../../_server/api";

export async function GET(): Promise<Response> {
  await connection();
  const { db, pipeline } = legible();
  try {
    await db.setting.count();
    return Response.json({ ok: true, version: VERSION, browser: await pipeline.hasBrowser() });
  } catch (error) {
    return errorResponse(error);
  }
}
