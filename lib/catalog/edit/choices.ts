import { countryLabel } from "@/lib/brief/labels";
import type { Channel } from "@/lib/brief/vocabulary";
import { FORMAT_IDS, PLACEMENT_TYPES, type FormatId } from "../formats";
import { creativeTermsOf } from "../terms";

// The closed lists that the inputs accept and the editors offer. The browser imports this file.

const words = (text: string): [string, ...string[]] => text.trim().split(/\s+/) as [string, ...string[]];

/** AdCP's metrics, less impressions and spend, which every product reports. */
export const METRICS = words(`
  clicks ctr views completed_views completion_rate quartile_data viewability reach frequency grps plays
  downloads engagements engagement_rate follows saves profile_visits leads conversions conversion_value roas
  units_sold new_to_brand_rate new_to_brand_units cpm cost_per_click cost_per_completed_view
  cost_per_acquisition dooh_metrics foot_traffic brand_lift brand_search_lift conversion_lift
  incremental_sales_lift`);

/** AdCP's events that a price per action can charge for. Its "custom" needs a name that we do not hold. */
export const EVENT_TYPES = words(`
  purchase lead qualify_lead close_convert_lead disqualify_lead complete_registration subscribe start_trial
  submit_application app_install app_launch contact schedule donate follow share search page_view
  view_content content_view watch_milestone select_content select_item add_to_cart remove_from_cart
  viewed_cart add_to_wishlist initiate_checkout add_payment_info refund`);

/** How long a quote at an exchange rate stands. */
export const HOLD_DAYS = { usual: 7, max: 14 };

export const TIME_UNITS = ["hour", "day", "week", "month"] as const;
export const METRO_SYSTEMS = words("nielsen_dma uk_itl1 uk_itl2 eurostat_nuts2 custom");
export const PLACEMENTS = Object.values(PLACEMENT_TYPES).flat() as [string, ...string[]];
export const STRENGTHS = ["hard_floor", "default", "guidance"] as const;
export type Strength = (typeof STRENGTHS)[number];

export const SEASONS = words(`
  Q1 Q2 Q3 Q4 January February March April May June July August September October November December`);

export const CREATIVE_TERMS = [...new Set(FORMAT_IDS.flatMap(creativeTermsOf))];
export const FORMAT_DIMENSIONS = CREATIVE_TERMS.filter((term) => /^\d+x\d+$/.test(term));

/** Codes that Unicode names but that are groupings, reservations or test values rather than countries. */
const NOT_COUNTRIES = words("AC CP CQ DG EA EU EZ IC QO TA UN XA XB ZZ");
const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];

/** A withdrawn code, such as UK or SU, is one that `Intl.Locale` rewrites. */
export const COUNTRY_CODES = LETTERS.flatMap((first) => LETTERS.map((second) => first + second)).filter(
  (code) =>
    countryLabel(code) !== code &&
    !NOT_COUNTRIES.includes(code) &&
    new Intl.Locale(`und-${code}`).region === code,
);

const BANNER: FormatId[] = ["display_image"];
const NATIVE: FormatId[] = ["native_standard"];
const VIDEO: FormatId[] = ["video_standard_15s", "video_standard_30s"];
const AUDIO: FormatId[] = ["audio_standard_15s", "audio_standard_30s"];
const SCREEN: FormatId[] = ["dooh_billboard_landscape"];

const USUAL_FORMATS: Record<Channel, FormatId[]> = {
  display: ["display_300x250_image", "display_728x90_image", "display_320x50_image"],
  olv: VIDEO,
  social: NATIVE,
  search: NATIVE,
  ctv: VIDEO,
  linear_tv: ["broadcast_spot_15s", "broadcast_spot_30s"],
  radio: AUDIO,
  streaming_audio: AUDIO,
  podcast: ["audio_standard_30s", "audio_standard_60s"],
  dooh: SCREEN,
  ooh: BANNER,
  print: BANNER,
  cinema: ["video_standard_30s"],
  email: [...BANNER, ...NATIVE],
  gaming: BANNER,
  retail_media: [...BANNER, ...NATIVE],
  influencer: ["native_content"],
  affiliate: NATIVE,
  product_placement: ["native_content"],
  sponsored_intelligence: NATIVE,
};

/** What a bundle on these channels takes when its seller names no format. */
export function usualFormats(channels: readonly Channel[]): FormatId[] {
  return [...new Set(channels.flatMap((channel) => USUAL_FORMATS[channel]))];
}
