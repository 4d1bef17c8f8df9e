const NAMES = "january february march april may june july august september october november december".split(
  " ",
);

const MONTHS = new Map<string, number[]>([
  ...NAMES.flatMap((name, index) =>
    [name, name.slice(0, 3)].map((word): [string, number[]] => [word, [index + 1]]),
  ),
  ...[1, 2, 3, 4].map((quarter): [string, number[]] => [
    `q${quarter}`,
    [2, 1, 0].map((back) => quarter * 3 - back),
  ]),
]);

/** The months, from 1 to 12, that a lower-case word such as "june", "jun" or "q2" stands for. */
export function monthsIn(word: string): readonly number[] {
  return MONTHS.get(word) ?? [];
}
