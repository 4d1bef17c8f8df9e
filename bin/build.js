import { build } from "./steps/build.js";

build();
