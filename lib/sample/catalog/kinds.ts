import type { Channel } from "@/lib/brief/vocabulary";
import type { FormatId } from "@/lib/catalog/formats";
import type { PerformanceStandard, VendorMetric } from "@/lib/catalog/records";

// Invented data. What the sample's bundles of one kind have in common.

export const SOURCES = [
  { id: "ad_server", name: "Larkfield ad server", description: "Display, native and video on our sites." },
  { id: "streaming", name: "Larkfield TV", description: "Our streaming channels and smart TV apps." },
  { id: "podcasts", name: "Larkfield Audio", description: "Our shows, with ads inserted at download." },
  { id: "newsletters", name: "Larkfield newsletters", description: "Opt-in email editions." },
  { id: "first_party", name: "Larkfield first-party data", description: "Audiences from signed-in readers." },
];

interface Kind {
  sourceId: string;
  channels: Channel[];
  formats: FormatId[];
  metrics: string[];
  placementTypes?: string[];
  vendorMetrics?: VendorMetric[];
  /** Committed to only when the bundle is guaranteed. */
  performanceStandards?: PerformanceStandard[];
}

const vendor = "plumbline-verify.example";
const attention = [{ vendor: "gazemeter.example", metricId: "attention_seconds" }];
const cleanTraffic: PerformanceStandard = { metric: "ivt", threshold: 0.02, vendor };
const viewable = (threshold: number): PerformanceStandard => ({
  metric: "viewability",
  threshold,
  standard: "mrc",
  vendor,
});
const completed = (threshold: number): PerformanceStandard => ({
  metric: "completion_rate",
  threshold,
  vendor,
});
const CLICKS = ["clicks", "ctr"];
const VIEWS = ["views", "completed_views", "completion_rate", "quartile_data", "reach", "frequency"];

export const KINDS = {
  display: {
    sourceId: "ad_server",
    channels: ["display"],
    formats: [
      "display_300x250_image",
      "display_728x90_image",
      "display_320x50_image",
      "display_300x600_image",
    ],
    metrics: [...CLICKS, "viewability", "reach", "frequency", "conversions"],
    vendorMetrics: attention,
    performanceStandards: [viewable(0.7), cleanTraffic],
  },
  takeover: {
    sourceId: "ad_server",
    channels: ["display"],
    formats: ["display_970x250_html", "display_300x600_html"],
    metrics: [...CLICKS, "viewability", "reach"],
    vendorMetrics: attention,
    performanceStandards: [viewable(0.8), cleanTraffic],
  },
  native: {
    sourceId: "ad_server",
    channels: ["display"],
    formats: ["native_standard"],
    metrics: [...CLICKS, "viewability", "conversions", "cost_per_click"],
  },
  video: {
    sourceId: "ad_server",
    channels: ["olv"],
    formats: ["video_standard_15s", "video_standard_30s", "video_vast_30s"],
    metrics: [...CLICKS, ...VIEWS, "viewability"],
    placementTypes: ["instream"],
    vendorMetrics: attention,
    performanceStandards: [viewable(0.75), completed(0.8), cleanTraffic],
  },
  ctv: {
    sourceId: "streaming",
    channels: ["ctv"],
    formats: ["video_standard_15s", "video_standard_30s", "video_vast_30s"],
    metrics: VIEWS,
    placementTypes: ["instream"],
    performanceStandards: [completed(0.95), cleanTraffic],
  },
  podcast: {
    sourceId: "podcasts",
    channels: ["podcast"],
    formats: ["audio_standard_30s", "audio_standard_60s"],
    metrics: ["downloads", "reach", "frequency"],
    placementTypes: ["podcast"],
  },
  email: {
    sourceId: "newsletters",
    channels: ["email"],
    formats: ["display_300x250_image", "native_standard"],
    metrics: CLICKS,
  },
} satisfies Record<string, Kind>;

export const MARKETS = {
  US: { countries: ["US"], currency: "USD" },
  GB: { countries: ["GB"], currency: "GBP" },
  DE: { countries: ["DE"], currency: "EUR" },
  all: { countries: ["US", "GB", "DE"], currency: "USD" },
};
