import type { Metric } from "@/lib/ledger/metrics/definitions";
import type { Cell } from "@/lib/ledger/metrics/cell";
import type { Envelope } from "@/lib/tools/call-tool";
import type { Call } from "./load-rows";
import type { DayRange, Period } from "./periods";

const BY_RECEIVED = [
  "rfp_count",
  "answered_rate",
  "win_rate",
  "average_grade",
  "agent_led_count",
  "human_led_count",
] as const;
const BY_DECIDED = ["booked_budget", "booked_contracted", "booked_delivered", "booked_reported"] as const;

export type StripMetric = (typeof BY_RECEIVED)[number] | (typeof BY_DECIDED)[number];

export interface StripRequest {
  period: Period;
  range: DayRange;
  timeZone: string;
}

export interface StripFigures extends StripRequest {
  cells: Partial<Record<StripMetric, Cell>>;
  definitions: Partial<Record<StripMetric, Pick<Metric, "label" | "explanation">>>;
}

export async function loadStrip(call: Call, request: StripRequest): Promise<Envelope<StripFigures>> {
  const { range, timeZone } = request;
  const [received, decided] = await Promise.all([
    call("get_rfp_performance", { metrics: [...BY_RECEIVED], range, timeZone }),
    call("get_rfp_performance", { metrics: [...BY_DECIDED], range, timeZone, dateBasis: "decided" }),
  ]);
  if (received.error) return received;
  if (decided.error) return decided;
  return {
    data: {
      ...request,
      cells: { ...received.data.rows[0]?.metrics, ...decided.data.rows[0]?.metrics },
      definitions: { ...received.data.definitions, ...decided.data.definitions },
    },
    error: null,
  };
}
