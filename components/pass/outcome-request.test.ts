import { describe, expect, it } from "vitest";
import { outcomeTargets, problemsFrom, readDraft } from "./outcome-request";
import { makeExchange, makePass } from "./pass.fixture";

describe("outcomeTargets", () => {
  it.each([
    ["pending", ["pending", "pending", "pending"], [2]],
    ["closed_won", ["closed_won", "pending", "pending"], [1]],
    ["closed_won", ["closed_won", "closed_lost", "pending"], [1]],
    ["closed_won", ["closed_won", "pending", "closed_won"], [3, 1]],
    ["closed_lost", ["closed_lost", "pending", "pending"], [1]],
  ])("of a %s exchange with passes %j, seen from pass 2, are %j", (result, results, expected) => {
    const turns = results.map((result, index) =>
      makePass({ id: `turn_${index + 1}`, turnNumber: index + 1, result }),
    );
    const targets = outcomeTargets(makeExchange(turns, { result }), "turn_2");
    expect(targets.map((turn) => turn.turnNumber)).toEqual(expected);
  });
});

describe("readDraft", () => {
  const won = { result: "closed_won", amount: "12,500", currency: " eur", reason: "" };
  const problems = (draft, correcting = false) =>
    Object.keys(readDraft(draft, { correcting }).problems ?? {});

  it("sends money with a win, and only with a win", () => {
    expect(readDraft(won, { correcting: false }).outcome.details).toEqual({
      amount: "12500",
      currency: "EUR",
    });
    const lost = readDraft({ ...won, result: "closed_lost", reason: " Too dear " }, { correcting: true });
    expect(lost.outcome).toEqual({ result: "closed_lost", details: { reason: "Too dear" } });
  });

  it("names each field that is wrong", () => {
    expect(problems({ ...won, amount: "12.500", currency: "€" })).toEqual(["amount", "currency"]);
    expect(problems({ ...won, result: "closed_lost" })).toEqual(["reason"]);
    expect(problems(won, true)).toEqual(["reason"]);
  });
});

describe("problemsFrom", () => {
  it("moves a refusal to the field that it names", () => {
    const field = "outcome.details.amount";
    expect(problemsFrom({ field, message: `${field}: JPY has no decimals` })).toEqual({
      amount: "JPY has no decimals",
    });
    expect(problemsFrom({ message: "Not allowed." })).toEqual({ form: "Not allowed." });
  });
});
