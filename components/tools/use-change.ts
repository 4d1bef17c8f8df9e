import { useRouter } from "next/navigation";
import { v4 as uuid } from "uuid";
import { callTool } from "@/components/tools/call-tool";
import type { Envelope, ToolInput, ToolName, ToolOutput } from "@/lib/tools/call-tool";

type Change = <Name extends ToolName>(
  name: Name,
  input: Omit<ToolInput<Name>, "clientRequestId">,
) => Promise<Envelope<ToolOutput<Name, ToolInput<Name>>>>;

/**
 * A save often opens or closes a sheet, which nuqs writes to the address a moment later. If that
 * lands while a refresh is under way, Next.js reloads the whole page.
 */
const ADDRESS_SETTLES_MS = 150;

/** Calls a tool that writes, and then reloads the page's lists. */
export function useChange(): Change {
  const router = useRouter();
  return async (name, input) => {
    const envelope = await callTool(name, { ...input, clientRequestId: uuid() } as ToolInput<typeof name>);
    if (!envelope.error) setTimeout(() => router.refresh(), ADDRESS_SETTLES_MS);
    return envelope;
  };
}
