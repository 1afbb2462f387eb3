import { errorResponse, notFound } from "../../_server/api";

export const GET = (): Response => errorResponse(notFound());
export const POST = GET;
