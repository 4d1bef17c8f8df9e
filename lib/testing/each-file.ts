import { afterAll, vi } from "vitest";
import { endFile } from "./after-file";

afterAll(async () => {
  vi.useRealTimers().restoreAllMocks().unstubAllEnvs().unstubAllGlobals();
  await endFile();
});
