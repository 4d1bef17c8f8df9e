import { CHANNEL_LABELS, CHANNELS, type Channel } from "@/lib/brief/vocabulary";
import { fold } from "@/lib/sheets/sheet";

/** The first that matches wins, so "podcast pre-roll" is a podcast and "newsletter banner" an email. */
const CHANNEL_WORDS: [Channel, RegExp][] = [
  ["podcast", /podcast|host[- ]read/],
  [
    "email",
    /newsletter|\be-?(mail|blast|shot)|\bedm\b|mailing|boletin|nieuwsbrief|infolettre|dedicated send|\bsolus\b/,
  ],
  ["ctv", /\b(ctv|ott|[ab]vod)\b|(connected|smart|streaming|addressable)[ -]tv|tv conn?ect/],
  ["dooh", /\bdooh\b|digital (out[- ]of[- ]home|signage|screens?)/],
  ["ooh", /\b(ooh|posters?|plakat\w*|affichage|bus shelters?)\b|out[- ]of[- ]home|^outdoor$/],
  ["streaming_audio", /\baudio|(web|digital|internet|online) ?radio/],
  ["radio", /\b(radio|horfunk)/],
  ["linear_tv", /\blinear\b|\btv[- ](spot|commercial)|^(tv|television|broadcast)$/],
  ["cinema", /^(cinema|kino|cine|bioscoop)$|cinema (spot|ad)|kinospot/],
  ["social", /\b(social|instagram|facebook|tiktok|linkedin|snapchat|sociaux|sociales)\b/],
  ["influencer", /influencer/],
  [
    "olv",
    /video(?! ?gam)|\b(olv|bewegtbild|youtube|bumper)\b|\b(pre|mid|post)[- ]?roll|\b(in|out)[- ]?stream/,
  ],
  [
    "print",
    /\b(print|impreso)\b|\b(full|quarter|double)[- ]page (ad|spread|colou?r)|(back|front) cover|\b1\/[1-4] (seite|page|pagina)/,
  ],
  ["search", /^search$|sponsored search|paid search/],
  ["retail_media", /retail media/],
  ["affiliate", /affiliate/],
  ["gaming", /in-game/],
  [
    "display",
    /display|banner|banniere|native|\bweb\b|takeover|leaderboard|rectangle|\bmpu\b|skyscraper|billboard|\d{3} ?[x×] ?\d{2}/,
  ],
];

export const lettersOf = (text: string): string => fold(text).replace(/[^a-z\d]/g, "");
const CHANNEL_NAMES = new Map(
  CHANNELS.flatMap((id) => [id, CHANNEL_LABELS[id]].map((name) => [lettersOf(name), id] as const)),
);

export function channelIn(text: string): Channel | undefined {
  const folded = fold(text);
  return CHANNEL_NAMES.get(lettersOf(text)) ?? CHANNEL_WORDS.find(([, words]) => words.test(folded))?.[0];
}

/** For a value that should name one channel, where "video and display" must not pass for video. */
export function channelNamed(text: string): Channel | undefined {
  const name = CHANNEL_NAMES.get(lettersOf(text));
  if (name) return name;
  const words = fold(text).replaceAll("_", " ").trim();
  const [channel, pattern] = CHANNEL_WORDS.find(([, each]) => each.test(words)) ?? [];
  const rest = pattern && words.replace(pattern, "");
  return /^(online|digital)? ?s? ?(ads?|advertising|media)?$/.test(rest ?? "?") ? channel : undefined;
}
