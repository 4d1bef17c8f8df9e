import { expect, test } from "vitest";
import { sharedRead } from "./shared-read";

test("callers share a read that has yet to start, within one storefront and outside a transaction", async () => {
  const [own, other] = [{ storefrontId: "a" }, { storefrontId: "b" }];
  let reads = 0;
  let late;
  const read = async () => (reads += 1);
  const first = sharedRead(own, "days", () => {
    late = sharedRead(own, "days", read);
    return read();
  });
  const asked = [own, other, { ...own, inTransaction: true }].map((scope) => sharedRead(scope, "days", read));
  expect(await Promise.all([first, ...asked])).toEqual([2, 2, 3, 1]);
  expect(await late).toBe(4);
});
