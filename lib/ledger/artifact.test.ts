import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { ARTIFACT_CAP_BYTES, captureRequest, captureResponse } from "./artifact";

const label = { id: "a", source: "adcp" };
const digest = (text) => `sha256:${createHash("sha256").update(text).digest("hex")}`;

test("an artifact is canonical JSON with its digest and its size in bytes", () => {
  const { body, record } = captureRequest({ z: 1.0, a: { é: "ü", b: [2e3] } }, label);
  expect(body).toBe('{"a":{"b":[2000],"é":"ü"},"z":1}');
  expect(record).toMatchObject({ digest: digest(body), bytes: 34, redactions: [], truncation: null });
});

test("secrets are replaced wherever they are, and named", () => {
  const request = {
    brief: "Our token of thanks: a password manager",
    property_list: { list_id: "safe", auth_token: "S1" },
    push_notification_config: {
      url: "https://user:S2@hooks.example/in?id=7&api_key=S3",
      token: "S4",
      authentication: { schemes: ["Bearer"], credentials: "S5" },
    },
    ext: { list: [{ clientSecret: { nested: "S6" } }] },
    idempotency_key: "not-a-secret",
  };
  const { body, record } = captureRequest(request, label);
  expect(body).not.toMatch(/S\d/);
  expect(JSON.parse(body)).toMatchObject({
    brief: request.brief,
    idempotency_key: "not-a-secret",
    push_notification_config: { url: "https://redacted@hooks.example/in?id=7&api_key=redacted" },
  });
  expect(record.redactions).toEqual([
    "property_list.auth_token",
    "push_notification_config.url",
    "push_notification_config.token",
    "push_notification_config.authentication.credentials",
    "ext.list[0].clientSecret",
  ]);
  expect(request.property_list.auth_token).toBe("S1");
});

test("a secret echoed in a response's context is replaced too", () => {
  const { body, record } = captureResponse({ products: [], context: { session_token: "S1", id: 7 } }, label);
  expect(JSON.parse(body).context).toEqual({ session_token: "[redacted]", id: 7 });
  expect(record.redactions).toEqual(["context.session_token"]);
});

test("exactly the cap is kept whole", () => {
  const { record } = captureRequest({ a: "x".repeat(ARTIFACT_CAP_BYTES - 8) }, label);
  expect(record).toMatchObject({ bytes: ARTIFACT_CAP_BYTES, truncation: null });
});

test("past the cap, product snapshots go first", () => {
  const line = { product_id: "p", name: "P", pricing_options: [{ fixed_price: 2 }] };
  const { body, record } = captureResponse(
    { products: [{ ...line, description: "x".repeat(ARTIFACT_CAP_BYTES) }] },
    label,
  );
  expect(JSON.parse(body)).toEqual({ products: [line] });
  expect(record).toMatchObject({ digest: digest(body), truncation: { dropped: "product_snapshots" } });
  expect(record.truncation.originalBytes).toBeGreaterThan(ARTIFACT_CAP_BYTES);
});

test("and then the body, whose digest stays", () => {
  const response = { context: { a: "x".repeat(ARTIFACT_CAP_BYTES) }, products: [] };
  const { body, record } = captureResponse(response, label);
  expect(body).toBeNull();
  expect(record).toMatchObject({ digest: digest(JSON.stringify(response)), truncation: { dropped: "body" } });
});
