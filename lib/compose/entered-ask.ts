import type { Brief } from "@/lib/brief/brief";
import { constraintsOf, isConfirmed } from "@/lib/brief/entered-brief";
import { FORMAT_IDS } from "@/lib/catalog/formats";
import { measurementsIn } from "./words/demands";
import { isFor, readAsk, type Ask, type Wish } from "./words/read-ask";

/** AdCP's kinds of format, by the ids of ours that are of that kind. */
const FORMAT_KINDS = new Map<string, [label: string, ids: RegExp]>([
  ["image", ["static image", /image$/]],
  ["html5", ["HTML5", /html$/]],
  ["video_hosted", ["hosted video", /^video_(?!vast)/]],
  ["video_vast", ["VAST video", /^video_vast/]],
  ["audio_hosted", ["hosted audio", /^audio_/]],
  ["native_in_feed", ["native", /^native_/]],
]);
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
function overruled(ask: Ask, { filters: { channels, countries } = {} }: Brief): Ask {
  const stands = (wish: Wish): boolean => {
    if (wish.kind !== "channel" && wish.kind !== "market") return true;
    return !isFor(wish) && !(wish.kind === "channel" ? channels : countries);
  };
  return { ...ask, wishes: ask.wishes.filter(stands), months: new Set() };
}

/** What a first brief asks for, in its prose and in the constraints entered beside it. */
export function readBriefAsk(brief: Brief): Ask {
  const { mustInclude, measurements, formatKinds } = constraintsOf(brief);
  const said = readAsk([brief.brief ?? "", ...mustInclude.map(spaced)].join("\n"));
  const ask = isConfirmed(brief) ? overruled(said, brief) : said;
  for (const name of measurements.map(spaced)) {
    const [known = name] = measurementsIn(name).keys();
    ask.measurements.set(known, true);
  }
  return { ...ask, mustInclude, wishes: [...ask.wishes, ...formatKinds.map(formatWish)] };
}
