import { cookies } from "next/headers";
import { ZONE_COOKIE } from "@/lib/features/progress/client";

export const browserZone = async (): Promise<string | undefined> => (await cookies()).get(ZONE_COOKIE)?.value;
