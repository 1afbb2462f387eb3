import { fuzzParsers } from "../../support/fuzz";

fuzzParsers(25);
