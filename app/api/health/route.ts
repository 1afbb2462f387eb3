import { connection } from "next/server";
import { runningLegible } from "@/lib/features/handover";
import { VERSION } from "@/lib/version";
import { errorResponse } from "../../_server/api";

export async function GET(): Promise<Response> {
  await connection();
  try {
    return Response.json({ ok: true, version: VERSION, ...(await runningLegible().operations.health()) });
  } catch (error) {
    return errorResponse(error);
  }
}
