import { callAsViewer } from "@/lib/server/session";
import type { ToolInput, ToolName, ToolOutput } from "@/lib/tools/call-tool";

/** On the server: a tool's data. A failure goes to the page's error boundary. */
export async function loadForPage<Name extends ToolName, const Input extends ToolInput<Name>>(
  name: Name,
  input: Input,
): Promise<ToolOutput<Name, Input>> {
  const { data, error } = await callAsViewer(name, input);
  if (error) throw new Error(error.message);
  return data;
}
