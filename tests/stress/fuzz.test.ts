import { fuzzParsers } from "../support/fuzz";

fuzzParsers(1000);
