import { sectorLabel } from "./labels";

/** AdCP's top-level advertiser industries, which briefs state. */
export const SECTORS =
  `automotive beauty_cosmetics cannabis cpg dating education energy_utilities fashion_apparel
  finance food_beverage gambling_betting gaming government_nonprofit healthcare home_garden media_entertainment
  pets professional_services real_estate recruitment_hr retail sports_fitness technology telecom
  transportation_logistics travel_hospitality`.split(/\s+/);

/** AdCP's code for a sector that was typed by its name, so that the ledger has one spelling of it. */
export function sectorCode(typed: string): string {
  return SECTORS.find((code) => sectorLabel(code).toLowerCase() === typed.toLowerCase()) ?? typed;
}
