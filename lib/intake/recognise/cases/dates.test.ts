import { join } from "node:path";
import { expect, test } from "vitest";
import { deadlineOf, flightOf } from "../figures/figures.fixture";
import { readCases } from "./read-cases";

const CASES = readCases(join(import.meta.dirname, "dates.tsv")).map(
  ({ text, answers: [flight, deadline] }) => [text, flight!, deadline!] as const,
);

// A slash parts answers that are equally safe.
test.each(CASES)("%j runs %s and is due %s", (text, flight, deadline) => {
  expect(flight.split("/")).toContain(flightOf(text));
  expect(deadline.split("/")).toContain(deadlineOf(text));
});
