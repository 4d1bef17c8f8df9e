import { outcomeOf } from "@/lib/auth/outcome";
import { Refusal, STATUS_OF } from "@/lib/core/errors";
import { readText, requireSameOrigin } from "@/lib/server/browser-request";
import { runtime } from "@/lib/server/runtime";
import { currentViewer } from "@/lib/server/session";
import type { ToolName } from "@/lib/tools/call-tool";

const BODY_BYTES_MAX = 1024 * 1024;

/** The tools, for this app's own pages. The registry checks the name, the role and the input. */
export async function POST(
  request: Request,
  route: { params: Promise<{ name: string }> },
): Promise<Response> {
  const { callTool, publicUrl } = runtime();
  const name = (await route.params).name as ToolName;
  const call = await outcomeOf(async () => {
    requireSameOrigin(request, publicUrl);
    const viewer = await currentViewer();
    if (!viewer)
      throw new Refusal("UNAUTHORIZED", "You are signed out. Sign in again in another tab, then retry.");
    return callTool(viewer, name, parseJson(await readText(request, BODY_BYTES_MAX)) as never);
  });
  const envelope = call.error ? call : call.data;
  const status = envelope.error ? STATUS_OF[envelope.error.code] : 200;
  return Response.json(envelope, { status, headers: { "cache-control": "no-store" } });
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Refusal("BAD_REQUEST", "The request is not valid JSON.");
  }
}
