import { STOREFRONT_HEADER } from "@/lib/auth/paths";
import type { Envelope, ToolInput, ToolName, ToolOutput } from "@/lib/tools/call-tool";

export const UNREACHABLE = {
  data: null,
  error: {
    code: "SERVICE_UNAVAILABLE",
    message: "The server cannot be reached. Check your connection and try again.",
  },
} as const;

export function toolHeaders(): Record<string, string> {
  const storefrontId = document.querySelector<HTMLElement>("[data-storefront]")?.dataset.storefront;
  return { "content-type": "application/json", ...(storefrontId && { [STOREFRONT_HEADER]: storefrontId }) };
}

/** Calls a tool as the signed-in person. It never throws: a network failure is an error like any other. */
export async function callTool<Name extends ToolName, const Input extends ToolInput<Name>>(
  name: Name,
  input: Input,
): Promise<Envelope<ToolOutput<Name, Input>>> {
  try {
    const response = await fetch(`/api/browser/tools/${name}`, {
      method: "POST",
      headers: toolHeaders(),
      body: JSON.stringify(input),
    });
    const envelope = (await response.json()) as Envelope<ToolOutput<Name, Input>>;
    // A proxy in front of a stopped server may answer with JSON of its own.
    return envelope.data || envelope.error?.message ? envelope : UNREACHABLE;
  } catch {
    return UNREACHABLE;
  }
}
