import { setUp } from "../../bin/setup.mjs";

export default () => setUp({ site: true });
