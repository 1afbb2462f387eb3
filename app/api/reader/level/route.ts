import { route } from "../../../_server/api";
import { ownLevel } from "../../../_server/own-level";

export const POST = route(ownLevel);
