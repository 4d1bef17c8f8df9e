import { generateClient } from "./steps/build.js";

generateClient();
