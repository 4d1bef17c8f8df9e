import { Refusal } from "@/lib/core/errors";

/** A cookie proves nothing about which page sent it: another port or subdomain of this host gets it too. */
export function requireSameOrigin({ headers }: Request, publicUrl: string): void {
  const origin = URL.parse(headers.get("origin") ?? "");
  if (!origin || (origin.host !== headers.get("host") && origin.origin !== new URL(publicUrl).origin)) {
    throw new Refusal("FORBIDDEN", "Only this app's own pages may make this request.", {
      reason: "cross_origin",
    });
  }
}

export async function readText(request: Request, bytesMax: number): Promise<string> {
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  const collect = (chunk: Uint8Array): void => {
    bytes += chunk.length;
    if (bytes > bytesMax) throw new Refusal("PAYLOAD_TOO_LARGE", `A request is at most ${bytesMax} bytes.`);
    chunks.push(chunk);
  };
  await request.body?.pipeTo(new WritableStream({ write: collect }), { preventCancel: true });
  return Buffer.concat(chunks).toString();
}
