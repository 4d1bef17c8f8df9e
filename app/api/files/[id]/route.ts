import { signInPath } from "@/lib/auth/paths";
import { downloadHeaders, fileAddress } from "@/lib/core/download";
import { STATUS_OF } from "@/lib/core/errors";
import { runtime } from "@/lib/server/runtime";
import { currentViewer } from "@/lib/server/session";
import { failure } from "@/lib/tools/envelope";

/** Any stored file of the signed-in person's storefront, always as an attachment. */
export async function GET(_: Request, route: { params: Promise<{ id: string }> }): Promise<Response> {
  const { id } = await route.params;
  const viewer = await currentViewer();
  if (!viewer) return new Response(null, { status: 303, headers: { location: signInPath(fileAddress(id)) } });
  const { callTool, rateLimit } = runtime();
  const { data, error } = await rateLimit(viewer.personId)
    .then(() => callTool(viewer, "get_file", { id }))
    .catch(failure);
  if (error) return new Response(error.message, { status: STATUS_OF[error.code] });
  const headers = downloadHeaders({ name: data.fileName, mediaType: data.mediaType });
  return new Response(Buffer.from(data.file, "base64"), { headers });
}
