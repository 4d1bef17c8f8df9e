/** The same numbers on every run, so that training always learns the same thing. */
export function seededRandom(): () => number {
  let state = 1;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}
