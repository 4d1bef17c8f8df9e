import type { MetricName } from "./names";
import { meanTime, OF_FINISHED, percentileTime, unrecorded, type Metric } from "./readings";

const OF_ANSWERED = { leftOut: "unanswered", whenEmpty: "No brief from this period has been answered." };
const NO_CACHE = "There is no cache of responses, so no hits or misses are recorded.";

export const EFFICIENCY = {
  average_processing_latency_ms: {
    label: "Average compose time",
    explanation: "The mean time that a pass took to compose, in milliseconds.",
    ...OF_FINISHED,
    ...meanTime("compose_total", "finished"),
  },
  p95_processing_latency_ms: {
    label: "Slow compose time",
    explanation: "The time within which 95% of passes were composed, in milliseconds, by nearest rank.",
    ...OF_FINISHED,
    ...percentileTime("compose_ms", 95),
  },
  average_response_time_ms: {
    label: "Average response time",
    explanation: "The mean time from a brief’s arrival to its first answer, any wait for review included.",
    ...OF_ANSWERED,
    ...meanTime("response_total", "timed"),
  },
  median_response_time_ms: {
    label: "Typical response time",
    explanation: "The time within which half of the answered briefs got their first answer.",
    ...OF_ANSWERED,
    ...percentileTime("response_ms", 50),
  },
  p95_response_time_ms: {
    label: "Slow response time",
    explanation: "The time within which 95% of the answered briefs got their first answer.",
    ...OF_ANSWERED,
    ...percentileTime("response_ms", 95),
  },
  average_generation_cost: {
    label: "Generation cost",
    explanation: "The mean cost of composing a pass.",
    ...unrecorded("money", "No paid model composes a pass, so no cost is recorded."),
  },
  full_compose_rate: {
    label: "Composed in full",
    explanation: "Passes that missed a cache of responses.",
    ...unrecorded("rate", NO_CACHE),
  },
  cache_hit_rate: {
    label: "Cache hits",
    explanation: "Passes that were served from a cache of responses.",
    ...unrecorded("rate", NO_CACHE),
  },
  retry_rate: {
    label: "Retried",
    explanation: "Passes that took more than one attempt.",
    ...unrecorded("rate", "A pass is composed once and a replay adds nothing, so no attempts are recorded."),
  },
} as const satisfies Partial<Record<MetricName, Metric>>;
