import fc from "fast-check";
import { expect, test } from "vitest";
import { returnPath, signInPath } from "./paths";

test("one of our pages is kept, with its query", () => {
  expect(returnPath("/exchanges/rfp_1?pass=turn_2&from=q%3Da%2520b")).toBe(
    "/exchanges/rfp_1?pass=turn_2&from=q%3Da%2520b",
  );
  expect(signInPath("/settings?_rsc=abc")).toBe("/sign-in?next=%2Fsettings");
  expect(signInPath("/")).toBe("/sign-in");
});

test.each([
  "https://other.example/a",
  "//other.example/a",
  "/\\other.example/a",
  "/.//other.example",
  "/\t/other.example/a",
  "javascript:alert(1)",
  "/sign-in?next=/sign-in",
  ["/a", "/b"],
  null,
])("%j leads to the ledger", (requested) => {
  expect(returnPath(requested)).toBe("/");
});

test("no text leads to another site", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "%2f",
    "@",
    ":",
    "?",
    "#",
    "http:",
    "blob:",
    "other.example",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      expect(new URL(returnPath(pieces.join("")), "https://inbox.example").origin).toBe(
        "https://inbox.example",
      );
    }),
    { seed: 1, numRuns: 3000 },
  );
});
