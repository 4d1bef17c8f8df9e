import { signInPath } from "@/lib/auth/paths";
import { downloadHeaders, fileAddress } from "@/lib/core/download";
import { STATUS_OF } from "@/lib/core/errors";
import { bearerToken } from "@/lib/core/http";
import { incoming } from "@/lib/server/browser-request";
import { runtime } from "@/lib/server/runtime";
import { currentViewer } from "@/lib/server/session";
import { failure } from "@/lib/tools/envelope";

/** Any stored file of the storefront that a session or an API key is for, always as an attachment. */
export async function GET(request: Request, route: { params: Promise<{ id: string }> }): Promise<Response> {
  const { id } = await route.params;
  const { access, callTool, rateLimit } = runtime();
  const key = bearerToken(incoming(request));
  const viewer = key ? await access.actorForApiKey(key) : await currentViewer();
  if (!viewer) {
    // A program would follow the redirect, and save the sign-in page as its file.
    return !key && request.headers.get("accept")?.includes("text/html")
      ? new Response(null, { status: 303, headers: { location: signInPath(fileAddress(id)) } })
      : new Response("Sign in, or send a valid API key as a bearer token.", { status: 401 });
  }
  const { data, error } = await rateLimit(viewer.personId)
    .then(() => callTool(viewer, "get_file", { id }))
    .catch(failure);
  if (error) return new Response(error.message, { status: STATUS_OF[error.code] });
  const headers = downloadHeaders({ name: data.fileName, mediaType: data.mediaType });
  return new Response(Buffer.from(data.file, "base64"), { headers });
}
