import { expect, test } from "vitest";
import { hashPassword, verifyPassword } from "./passwords";

const CHEAP = { N: 16, r: 1, p: 1 };

test("a hash accepts its password and no other", async () => {
  const hash = await hashPassword("correct horse");
  expect(await verifyPassword("correct horse", hash)).toBe(true);
  expect(await verifyPassword("Correct horse", hash)).toBe(false);
});

test("hashes are salted, and are checked at the cost that they record", async () => {
  const hash = await hashPassword("correct horse", CHEAP);
  expect(hash).not.toBe(await hashPassword("correct horse", CHEAP));
  expect(await verifyPassword("correct horse", hash)).toBe(true);
});

test("both encodings of an accent are one password", async () => {
  expect(await verifyPassword("cafe\u0301 au lait", await hashPassword("caf\u00e9 au lait", CHEAP))).toBe(
    true,
  );
});

test("nothing matches a missing account", async () => {
  expect(await verifyPassword("")).toBe(false);
});
