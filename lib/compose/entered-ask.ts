import { BRIEF_TEXT_MAX, type Brief } from "@/lib/brief/brief";
import { confirmedIn, constraintsOf } from "@/lib/brief/entered-brief";
import { FORMAT_KINDS } from "@/lib/catalog/format-options";
import { FORMAT_IDS } from "@/lib/catalog/formats";
import { measurementsIn } from "./words/demands";
import { isFor, readAsk, type Ask, type Wish } from "./words/read-ask";

const FORMAT_BOOST = 3.2;

const spaced = (name: string): string => name.replaceAll("_", " ");

/** Any other kind is read as the start of an id, as "video" is. One that we lack matches nothing, and is countered. */
function formatWish(kind: string): Wish {
  const [label = spaced(kind), pattern] = FORMAT_KINDS.get(kind) ?? [];
  const ids = FORMAT_IDS.filter((id) => pattern?.test(id) ?? `${id}_`.startsWith(`${kind}_`));
  const keys = (ids.length > 0 ? ids : [kind]).map((id) => `format:${id}`);
  return { kind: "feature", stance: "want", label, keys, mentions: 1, boost: FORMAT_BOOST };
}

/** Where and when a confirmed brief runs is in its filters alone. Its words can still refuse what those leave open. */
function overruled(ask: Ask, brief: Brief): Ask {
  const confirmed = confirmedIn(brief);
  if (!confirmed) return ask;
  const { channels, countries } = brief.filters ?? {};
  const required = readAsk(confirmed.requirements.join("\n").slice(0, BRIEF_TEXT_MAX)).wishes;
  const asCondition = new Map(required.filter(isFor).map(({ term, mentions }) => [term, mentions]));
  const isTender = /\bContractor (?:shall|must|will)\b/.test(brief.brief ?? "");
  const name = confirmed.advertiser ?? "";
  const inName = new Set(readAsk(name).wishes.map(({ term }) => term));
  const namings = name ? (brief.brief ?? "").toLowerCase().split(name.toLowerCase()).length - 1 : 0;
  const hasTopic = ask.wishes.some((wish) => wish.topic && isFor(wish));
  // The "Harbour" of "Harbour Bank" is no subject. With nothing else to go by, a name's words may be.
  const onlyNames = ({ topic, term, mentions }: Wish): boolean =>
    hasTopic && !topic && term !== undefined && inName.has(term) && mentions <= namings;
  const stands = (wish: Wish): boolean => {
    // That is what a tender calls the seller.
    if (isTender && wish.label === "contractor") return false;
    if (onlyNames(wish)) return false;
    // "Vendors must carry insurance" does not make it a campaign about insurance.
    if (wish.kind === "subject" && isFor(wish) && !wish.placed)
      return wish.mentions > (asCondition.get(wish.term) ?? 0);
    if (wish.kind !== "channel" && wish.kind !== "market") return true;
    return !isFor(wish) && !(wish.kind === "channel" ? channels : countries);
  };
  return { ...ask, wishes: ask.wishes.filter(stands), months: new Set() };
}

/** What a first brief asks for, in its prose and in the constraints entered beside it. */
export function readBriefAsk(brief: Brief): Ask {
  const { mustInclude, measurements, formatKinds, planRoles } = constraintsOf(brief);
  const ask = overruled(readAsk([brief.brief ?? "", ...mustInclude.map(spaced)].join("\n")), brief);
  for (const name of measurements.map(spaced)) {
    const [known = name] = measurementsIn(name).keys();
    ask.measurements.set(known, true);
  }
  return { ...ask, mustInclude, planRoles, wishes: [...ask.wishes, ...formatKinds.map(formatWish)] };
}
