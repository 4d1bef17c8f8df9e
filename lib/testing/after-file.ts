// Test files share a worker's modules, so a module's own `afterAll` would run for the first file alone.

const cleanUps: (() => unknown)[] = [];

/** Runs when the current test file ends, last added first. */
export function afterFile(cleanUp: () => unknown): void {
  cleanUps.push(cleanUp);
}

export async function endFile(): Promise<void> {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
}
