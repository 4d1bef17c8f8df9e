import { ensureBrowser } from "./steps/browser.js";
import { ensureBuilt, generateClient } from "./steps/build.js";
import { ensureInstalled } from "./steps/install.js";
import { run, runTool } from "./steps/run.js";

const STEPS = {
  Packages: () => {
    ensureInstalled();
    generateClient();
  },
  Browser: ensureBrowser,
  Lint: () => run("npm", ["run", "--silent", "lint"]),
  Types: () => run("npm", ["run", "--silent", "typecheck"]),
  "Unit and integration tests": () => runTool("vitest", ["run"], { NODE_ENV: "test" }),
  Build: ensureBuilt,
  "Browser tests": () => runTool("playwright", ["test"]),
};

for (const [index, [name, step]] of Object.entries(STEPS).entries()) {
  console.log(`\n[${index + 1}/${Object.keys(STEPS).length}] ${name}`);
  step();
}
console.log("\nAll checks passed.");
