import { ensureBuilt } from "./steps/build.js";
import { ensureInstalled } from "./steps/install.js";

ensureInstalled();
ensureBuilt();

// In this process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, "serve", "--demo");
await import("./demand-inbox.js");
