import { useRouter } from "next/navigation";
import { v4 as uuid } from "uuid";
import { callTool } from "@/components/tools/call-tool";
import type { Envelope, ToolInput, ToolName, ToolOutput } from "@/lib/tools/call-tool";

type Change = <Name extends ToolName>(
  name: Name,
  input: ToolInput<Name>,
) => Promise<Envelope<ToolOutput<Name, ToolInput<Name>>>>;

/** Calls a tool that writes, and then reloads the page's lists. A page that also uses nuqs needs `AddressAdapter`. */
export function useChange(): Change {
  const router = useRouter();
  return async (name, input) => {
    const envelope = await callTool(name, { ...input, clientRequestId: uuid() } as ToolInput<typeof name>);
    if (!envelope.error) router.refresh();
    return envelope;
  };
}
