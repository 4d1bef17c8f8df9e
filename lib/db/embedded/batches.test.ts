import { Readable } from "node:stream";
import { protocol } from "@electric-sql/pglite";
import fc from "fast-check";
import { expect, it } from "vitest";
import { readBatches } from "./batches";

const { startup, parse, bind, execute, sync, flush, query, end } = protocol.serialize;

it("finds the same batches however the stream is cut", async () => {
  const batches = [
    { bytes: Buffer.concat([startup({ user: "postgres" })]), complete: true },
    {
      bytes: Buffer.concat([parse({ text: "SELECT $1" }), bind({ values: ["QSHX"] }), execute(), sync()]),
      complete: true,
    },
    { bytes: Buffer.concat([parse({ text: "SELECT 1" }), flush()]), complete: false },
    { bytes: Buffer.concat([query("COMMIT")]), complete: true },
  ];
  const stream = Buffer.concat([...batches.map(({ bytes }) => bytes), end(), query("ignored")]);

  await fc.assert(
    fc.asyncProperty(fc.uniqueArray(fc.nat(stream.length), { maxLength: 80, size: "max" }), async (cuts) => {
      const edges = [0, ...cuts.sort((a, b) => a - b)];
      const chunks = edges.map((start, index) => stream.subarray(start, edges[index + 1]));
      const found = [];
      for await (const batch of readBatches(Readable.from(chunks))) found.push(batch);
      expect(found).toEqual(batches);
    }),
    { seed: 1 },
  );
});
