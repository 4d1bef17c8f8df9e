import { sectorLabel } from "@/lib/brief/labels";
import type { MarketingItem } from "@/lib/catalog/marketing";
import { perCatalog } from "../inventory/inventory";
import { literalTerm, readPhrases, topicTerm } from "../words/lexicon";
import { tokenize } from "../words/tokens";
import { has, type Part, type Scene } from "./scene";

/** An item that applies, and what made it apply. */
export interface Match {
  item: MarketingItem;
  part: Part;
  sector: boolean;
  subject: string | undefined;
  /** 0 for an item with no conditions, 1 if it is about a supporting line, 2 the lead, and more for the brief itself. */
  closeness: number;
}

const sectorStems = (sector: string): string[] =>
  tokenize(sectorLabel(sector)).flatMap(({ stem }) => (stem === "and" ? [] : stem));

/** "Cars" stands for its whole topic, so an SUV is about it. "Hiking" stands only for itself. */
function termsOf(subject: string): string[] {
  return readPhrases(subject).flatMap((phrase) => {
    const { sense } = phrase;
    if (sense.kind !== "subject") return [];
    const term = literalTerm(phrase);
    const names = sense.topic !== null && readPhrases(sense.topic).map(literalTerm).join("_") === term;
    return names ? topicTerm(sense.topic ?? "") : term;
  });
}

const indexOf = perCatalog(({ marketing }) =>
  marketing.map((item) => ({
    item,
    bundles: item.bundleIds.map((id) => `id:${id}`),
    channels: item.channels.map((channel) => `channel:${channel}`),
    sectors: item.sectors.map(sectorStems).filter((stems) => stems.length > 0),
    subjects: item.subjects.map((subject) => ({ subject, terms: termsOf(subject) })),
  })),
);

/** The buyer named one of these markets and the line runs there, or the line runs nowhere else. */
function runsIn(
  { bundle: { countries: sold } }: Part,
  markets: readonly string[],
  countries: readonly string[],
): boolean {
  if (markets.length === 0) return sold.length > 0 && sold.every((code) => countries.includes(code));
  return countries.some((code) => markets.includes(code) && (sold.length === 0 || sold.includes(code)));
}

/**
 * The confirmed items that apply, closest first. One line must meet all of an item's conditions on products,
 * channels and markets; and if it names sectors or subjects, the brief must have one of them.
 */
export function matchMarketing({
  input: { catalog },
  request,
  parts,
  wanted,
  topics,
  markets,
}: Scene): Match[] {
  const index = indexOf(catalog);
  if (index.length === 0) return [];
  const stated = [...request.sectors, ...request.brands.flatMap((brand) => catalog.sectors.get(brand) ?? [])];
  const theirs = [...new Set(stated)].map(sectorStems);
  const terms = new Set(topics.map(topicTerm));
  for (const { term, topic, placed } of wanted) {
    if (topic && placed) terms.add(topicTerm(topic));
    if (term && (!topic || placed || topics.includes(topic))) terms.add(term);
  }

  const matches: Match[] = [];
  for (const { item, bundles, channels, sectors, subjects } of index) {
    const sector = sectors.some((ours) => theirs.some((stems) => ours.every((stem) => stems.includes(stem))));
    const subject = subjects.find(
      (each) => each.terms.length > 0 && each.terms.every((term) => terms.has(term)),
    );
    if (item.sectors.length + subjects.length > 0 && !sector && !subject) continue;
    const part = parts.find(
      (each) =>
        (bundles.length === 0 || has(each, bundles)) &&
        (channels.length === 0 || has(each, channels)) &&
        (item.countries.length === 0 || runsIn(each, markets, item.countries)),
    );
    if (!part) continue;
    const conditions = bundles.length + channels.length + item.countries.length;
    const closeness =
      (sector ? 8 : 0) + (subject ? 4 : 0) + (conditions === 0 ? 0 : part === parts[0] ? 2 : 1);
    matches.push({ item, part, sector, subject: subject?.subject, closeness });
  }
  return matches.sort((a, b) => b.closeness - a.closeness || parts.indexOf(a.part) - parts.indexOf(b.part));
}
