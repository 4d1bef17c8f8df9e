/** Consecutive protocol messages that a client sends before it waits for an answer. */
export interface Batch {
  bytes: Buffer;
  /** False after a Flush, when the client still needs its open statement. */
  complete: boolean;
}

const [QUERY, SYNC, FLUSH, TERMINATE] = Buffer.from("QSHX");
const LENGTH_BYTES = 4;

/** Cuts a client's stream into batches, so that one call into the backend runs a whole statement. */
export async function* readBatches(stream: AsyncIterable<Buffer>): AsyncGenerator<Batch> {
  let chunks: Buffer[] = [];
  let received = 0;
  let needed = 0;
  let offset = 0;
  // Only the first message, the start-up packet, has no type byte before its length.
  let typeBytes = 0;

  for await (const chunk of stream) {
    chunks.push(chunk);
    received += chunk.length;
    if (received < needed) continue;

    let buffer = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    while (buffer.length >= (needed = offset + typeBytes + LENGTH_BYTES)) {
      const length = buffer.readInt32BE(offset + typeBytes);
      const type = typeBytes ? buffer[offset] : SYNC;
      if (type === TERMINATE || length < LENGTH_BYTES) return;
      needed = offset + typeBytes + length;
      if (buffer.length < needed) break;

      offset = needed;
      typeBytes = 1;
      if (type === QUERY || type === SYNC || type === FLUSH) {
        yield { bytes: buffer.subarray(0, offset), complete: type !== FLUSH };
        buffer = buffer.subarray(offset);
        offset = 0;
      }
    }
    chunks = buffer.length ? [buffer] : [];
    received = buffer.length;
  }
}
