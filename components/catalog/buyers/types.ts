import type { useChange } from "@/components/tools/use-change";
import type { ToolOutput } from "@/lib/tools/call-tool";

export type Buyer = ToolOutput<"get_buyer">["buyer"];

export interface BuyerPartProps {
  buyer: Buyer;
  /** Calls a tool, and then reads the buyer again. */
  change: ReturnType<typeof useChange>;
}

export interface ListProps<Row> {
  page: { items: Row[]; total: number; offset: number };
  query: string;
}
