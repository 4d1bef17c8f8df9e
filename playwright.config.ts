import { defineConfig } from "@playwright/test";
import { findBrowser } from "./bin/steps/browser.js";

export default defineConfig({
  testDir: "e2e",
  testMatch: "*.spec.ts",
  globalSetup: "./e2e/support/server-setup.ts",
  // The tests share one sample storefront, and some count its rows.
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    // The global set-up sets this before the workers read this file.
    baseURL: process.env.E2E_BASE_URL,
    viewport: { width: 1440, height: 900 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findBrowser() },
  },
});
