import { expect, it } from "vitest";
import { ledgerHref, passHref } from "./addresses";

it("leads back to the same view of the ledger, and to the row", () => {
  expect(ledgerHref({ rfpId: "rfp_1", from: "" })).toBe("/#rfp_1");
  expect(ledgerHref({ rfpId: "rfp_1", from: "q=trail+shoes&grade=A" })).toBe("/?q=trail+shoes&grade=A#rfp_1");
});

it("keeps any other text inside the ledger's query string", () => {
  const url = new URL(ledgerHref({ rfpId: "rfp_1", from: "//other.example/#top" }), "https://inbox.example");
  expect([url.host, url.pathname, url.hash]).toEqual(["inbox.example", "/", "#rfp_1"]);
});

it("carries the way back from pass to pass", () => {
  const url = new URL(passHref({ rfpId: "rfp_1", from: "q=a&grade=B" }, "turn_2"), "https://inbox.example");
  expect(Object.fromEntries(url.searchParams)).toEqual({ pass: "turn_2", from: "q=a&grade=B" });
});
