import { defineConfig } from "vitest/config";

export default defineConfig({
  resolve: { alias: { "@": import.meta.dirname } },
  test: {
    include: ["{app,bench,bin,components,lib}/**/*.test.{ts,tsx}"],
    // The default leaves a core idle, which doubles the run on a machine with two.
    maxWorkers: "100%",
    // Generous, because these only catch a hang: no test asserts on time.
    testTimeout: 90_000,
    hookTimeout: 90_000,
  },
});
