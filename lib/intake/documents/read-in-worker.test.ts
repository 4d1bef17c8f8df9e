import { expect, test } from "vitest";
import { WAITING_MAX, WORKERS_MAX } from "@/lib/jobs/run-in-worker";
import { pdf } from "./files.fixture";
import { readInWorker } from "./read-in-worker";

const about = { name: "brief.pdf", today: "2027-01-04" };
const typed = { ...about, text: "Advertiser: Ash Teas" };
const long = {
  ...about,
  bytes: pdf(Array.from({ length: 400 }, () => [["Some words of a brief", 60, 100]])),
};

test("a job past its time limit is refused by name", async () => {
  await expect(readInWorker(long, { timeLimitMs: 1 })).rejects.toMatchObject({
    message: expect.stringMatching(/^Cannot read brief\.pdf\. This took too long/),
    options: { reason: "time_limit" },
  });
});

test("a job that takes too much memory is refused by name, and the next is answered", async () => {
  const large = { ...about, bytes: Buffer.from("<p>Some words of a brief</p>".repeat(800_000)) };
  await expect(readInWorker(large, { growthBytesMax: 16 * 1024 * 1024 })).rejects.toMatchObject({
    message: expect.stringMatching(/^Cannot read brief\.pdf\. This needs too much memory/),
    options: { reason: "memory_limit" },
  });
  expect((await readInWorker(typed)).document.text).toBe(typed.text);
});

test("a running job reports its progress and can be cancelled", async () => {
  const cancel = new AbortController();
  const reading = readInWorker(long, {
    signal: cancel.signal,
    onProgress: ({ total }) => cancel.abort(new Error(`Cancelled within ${total} pages`)),
  });
  await expect(reading).rejects.toThrow("Cancelled within 400 pages");
});

test("a refusal crosses from the thread whole, with the name once", async () => {
  await expect(readInWorker({ ...about, bytes: new Uint8Array() })).rejects.toMatchObject({
    code: "VALIDATION_ERROR",
    message: "Cannot read brief.pdf. It is empty.",
  });
});

test("a flood is refused, a cancelled job gives up its place, and the rest are answered", async () => {
  const cancel = new AbortController();
  const accepted = Array.from({ length: WORKERS_MAX + WAITING_MAX - 1 }, () => readInWorker(typed));
  const last = readInWorker(typed, { signal: cancel.signal });
  await expect(readInWorker(typed)).rejects.toMatchObject({ code: "SERVICE_UNAVAILABLE" });
  cancel.abort(new Error("Cancelled"));
  await expect(last).rejects.toThrow("Cancelled");
  for (const { document } of await Promise.all([...accepted, readInWorker(typed)]))
    expect(document.text).toBe(typed.text);
});
