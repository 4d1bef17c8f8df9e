import type { Channel } from "@/lib/brief/vocabulary";
import { fold } from "@/lib/sheets/sheet";
import { lettersOf } from "../edit/channel-names";
import { FORMAT_IDS, FORMAT_LABELS, type FormatId } from "../formats";

const FORMAT_NAMES = new Map(
  FORMAT_IDS.flatMap((id) => [id, FORMAT_LABELS[id]].map((name) => [lettersOf(name), id] as const)),
);

/** A format by its id or by our own label for it. */
export function formatNamed(text: string): FormatId | undefined {
  return FORMAT_NAMES.get(lettersOf(text));
}

const SIZE_NAMES: [string, RegExp][] = [
  ["300x250", /\b(mpu|mrec)\b|medium rectangle|robapaginas|\bpave\b/],
  ["728x90", /(?<!mobile )leaderboard|super ?banner|megabanner/],
  ["320x50", /mobile (banner|leaderboard)/],
  ["160x600", /skyscraper/],
  ["336x280", /large rectangle/],
  ["300x600", /half[- ]?page|\bdmpu\b|grand[- ]angle/],
  ["970x250", /billboard|masthead/],
];

const known = (id: string): FormatId[] => FORMAT_IDS.filter((each) => each === id);

function banners(folded: string): FormatId[] {
  const written = [...folded.matchAll(/(\d{2,4}) ?[x×] ?(\d{2,4})/g)].map(
    ([, width, height]) => `${width}x${height}`,
  );
  const sizes =
    written.length > 0 ? written : SIZE_NAMES.flatMap(([size, words]) => (words.test(folded) ? size : []));
  const rich = /html5?\b|rich media/.test(folded);
  const found = sizes.map(
    (size) =>
      known(`display_${size}_${rich ? "html" : "image"}`)[0] ?? (rich ? "display_html" : "display_image"),
  );
  if (/advertorial|(sponsored|branded|native) (article|content|post)|publi-?r[ea]/.test(folded))
    found.push("native_content");
  else if (/\bnati(ve|v[oa]|f)\b|in-feed/.test(folded)) found.push("native_standard");
  return found.length === 0 && (rich || /takeover|\bskin\b|wallpaper|habillage/.test(folded))
    ? ["display_html"]
    : found;
}

/** The standard formats that these words describe on this channel. Empty if they name none. */
export function formatsIn(text: string, channel: Channel): FormatId[] {
  const folded = fold(text);
  const lengths = [...folded.matchAll(/:(\d\d)\b|\b(\d\d?)(?=(?:\/\d\d)* ?(?:s\b|-?se[ckg]|"|''|”))/g)].map(
    ([, a, b]) => Number(a ?? b),
  );
  const timed = (prefix: string): FormatId[] => lengths.flatMap((seconds) => known(`${prefix}_${seconds}s`));
  if (channel === "olv" || channel === "ctv") {
    const standard = timed("video_standard");
    return standard.length < lengths.length ? [...standard, "video_standard"] : standard;
  }
  if (channel === "linear_tv") return timed("broadcast_spot");
  if (channel === "podcast" || channel === "radio" || channel === "streaming_audio")
    return timed("audio_standard");
  return channel === "display" || channel === "email" ? banners(folded) : [];
}
