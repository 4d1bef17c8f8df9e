// AdCP 3.1's closed lists, with the words that people use for them.

export const CHANNEL_LABELS = {
  display: "Display",
  olv: "Online video",
  social: "Social",
  search: "Search",
  ctv: "CTV",
  linear_tv: "Linear TV",
  radio: "Radio",
  streaming_audio: "Streaming audio",
  podcast: "Podcast",
  dooh: "Digital out-of-home",
  ooh: "Out-of-home",
  print: "Print",
  cinema: "Cinema",
  email: "Email",
  gaming: "Gaming",
  retail_media: "Retail media",
  influencer: "Influencer",
  affiliate: "Affiliate",
  product_placement: "Product placement",
  sponsored_intelligence: "Sponsored intelligence",
} as const;
export type Channel = keyof typeof CHANNEL_LABELS;
export const CHANNELS = Object.keys(CHANNEL_LABELS) as [Channel, ...Channel[]];

export const PRICING_MODEL_LABELS = {
  cpm: "CPM",
  vcpm: "vCPM",
  cpc: "CPC",
  cpcv: "CPCV",
  cpv: "CPV",
  cpp: "CPP",
  cpa: "CPA",
  flat_rate: "flat",
  time: "per period",
} as const;
export type PricingModel = keyof typeof PRICING_MODEL_LABELS;
export const PRICING_MODELS = Object.keys(PRICING_MODEL_LABELS) as [PricingModel, ...PricingModel[]];

export const DELIVERY_TYPES = ["guaranteed", "non_guaranteed"] as const;
export type DeliveryType = (typeof DELIVERY_TYPES)[number];

export const EXCLUSIVITIES = ["none", "category", "exclusive"] as const;
export type Exclusivity = (typeof EXCLUSIVITIES)[number];

export const PERFORMANCE_METRICS = [
  "viewability",
  "ivt",
  "completion_rate",
  "brand_safety",
  "attention_score",
] as const;
