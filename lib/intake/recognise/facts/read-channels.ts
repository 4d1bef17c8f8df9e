import type { Channel } from "@/lib/brief/vocabulary";
import { CHANNEL_WORDS, NOT_A_CHANNEL_BEFORE } from "@/lib/compose/words/vocabulary";
import type { Span } from "@/lib/intake/documents/document";
import * as words from "../vocabulary/channels";
import { VAGUE_CHANNEL_WORDS } from "../vocabulary/vague-channels";
import { anywhere, choice, closing, countWords, fold, matches, WORD_END, WORD_START } from "../wording";
import { isSubject, type Said } from "./said";
import { settle, type Listed, type Mention } from "./settle";
import { declines, favours, isRemark, readStances } from "./stances";

interface Named extends Span {
  channels: Channel[];
  kind: "sure" | "everyday" | "family" | "vague";
}

// Of two entries with the same words the later one wins.
const ALL_ENTRIES = (
  [
    ["vague", VAGUE_CHANNEL_WORDS],
    ["sure", CHANNEL_WORDS],
    ["sure", words.MORE_CHANNEL_WORDS],
    ["everyday", words.EVERYDAY_CHANNEL_WORDS],
    ["family", words.FAMILY_WORDS],
  ] as const
).flatMap(([kind, table]) =>
  Object.entries(table).map(([names, list]) => ({
    kind,
    channels: names.split(" ") as Channel[],
    pattern: new RegExp(
      `${WORD_START}${choice(list)}(?:s|${choice(words.COMPOUND_ENDINGS)})?${WORD_END}(?![@:]\\S|\\.[a-z])`,
      "g",
    ),
  })),
);
const ENTRIES = ALL_ENTRIES.filter(({ kind }) => kind !== "vague");
const DESCRIBES = new RegExp(
  `^[ -]${choice(`${NOT_A_CHANNEL_BEFORE}, ${words.ALSO_NOT_A_CHANNEL_BEFORE}`)}${WORD_END}`,
);
const DESCRIBES_A_BUSINESS = new RegExp(
  `^[ -]${choice(`${NOT_A_CHANNEL_BEFORE}, listeners, viewers, readers, subscribers, goers, weeks?, (?<=broadcast )partners?, calendar, months?`)}${WORD_END}`,
);
const CONTACT = closing(words.NOT_A_CHANNEL_AFTER);
const ASKING = anywhere(words.ASKING);
const ASKING_TOO = anywhere(words.ASKING_TOO);
const PLATFORM = /^(?:instagram|insta|tiktok|youtube|twitch|social(?: media)?)$/;
const INSIDE =
  /^(?: (?!and|or|und|et|en)[a-z]+)? (?:in|on|inside|within|im|auf|dans|sur|op) (?:(?:the|your|ihrem|votre|jullie) )?(?:[a-z]+ly )?$/;
const TICK_BOX = /^(?:\[[ x]\]|[☐☒☑])/;
const SILENT_TOPICS = new Set([
  "address",
  "advertiser",
  "brand",
  "company",
  "operator",
  "author",
  "category",
  "recipient",
]);

/** The longest names of channels in a text, in its order. */
export function namedChannels(plain: string, entries = ENTRIES): Named[] {
  const all = entries.flatMap(({ pattern, ...entry }, order) =>
    matches(pattern, plain).map(({ index, 0: found }) => ({
      ...entry,
      order,
      start: index,
      end: index + found.length,
    })),
  );
  let end = 0;
  return all
    .sort((a, b) => a.start - b.start || b.end - a.end || b.order - a.order)
    .filter((named) => named.start >= end && (end = named.end));
}

/** The same, with the words that only a model should weigh, since they more often mean something else. */
export const possibleChannels = (plain: string): Named[] => namedChannels(plain, ALL_ENTRIES);

/** Leaves out a format that runs inside the next channel, the hours of the last one, and the platforms on which an influencer posts. */
function withoutHosted(plain: string, all: Named[]): Named[] {
  let onPlatforms = false;
  return all.filter((each, at) => {
    const [before, next] = [all[at - 1], all[at + 1]];
    const gap = before ? plain.slice(before.end, each.start) : "";
    onPlatforms =
      PLATFORM.test(plain.slice(each.start, each.end)) &&
      (onPlatforms
        ? /^(?:,| and| or|\/| &) ?$/.test(gap)
        : before?.channels[0] === "influencer" && INSIDE.test(gap));
    const hosts = words.RUNS_INSIDE[each.channels[0] ?? ""]?.split(" ") ?? [];
    const isDaypart = before && /^prime/.test(plain.slice(each.start, each.end)) && INSIDE.test(gap);
    return (
      !onPlatforms &&
      !isDaypart &&
      !(next && hosts.includes(next.channels[0] ?? "") && INSIDE.test(plain.slice(each.end, next.start)))
    );
  });
}

function mentionsIn(said: Said, names: RegExp | null): (Mention<Channel> & Named)[] {
  if (said.field && SILENT_TOPICS.has(said.field) && said.origin !== "prose") return [];
  // A label may be the channel itself, as in "Podcasts: two host reads a week".
  const lead =
    said.label &&
    !said.field &&
    said.role === "body" &&
    said.origin !== "prose" &&
    countWords(said.labelText) < 12 &&
    !(said.labelText.endsWith("?") && namedChannels(said.plain).length > 0)
      ? `${fold(said.labelText)} `
      : "";
  const whole = lead + said.plain;
  const plain = names ? whole.replace(names, (name) => "_".repeat(name.length)) : whole;
  const listed = said.topic === "channels" && (!said.heading || TICK_BOX.test(said.plain));
  const all = withoutHosted(plain, namedChannels(plain));
  const stances = readStances(plain, all);
  const named = all
    .map((each, at) => ({ ...each, stance: stances[at] ?? "want" }))
    .filter(({ start, end, kind, stance }) => {
      const after = plain.slice(end, end + 30);
      if (listed && said.origin !== "prose") return true;
      if (kind === "sure") return !DESCRIBES_A_BUSINESS.test(after);
      if (
        DESCRIBES.test(after) ||
        CONTACT.test(plain.slice(Math.max(0, start - 20), start)) ||
        plain.includes("@")
      )
        return false;
      // "Posters" is seldom anything else, as "poster" and "emails" often are.
      if (/(?<!mail|pres)s$/.test(plain.slice(start, end))) return true;
      return listed || stance === "refuse" || all.length > 1 || ASKING.test(plain) || countWords(plain) < 7;
    });

  const isSentence =
    said.origin === "prose" && !listed && /[.!]$/.test(plain) && countWords(plain) > 2 * all.length + 3;
  const isFavoured = favours(plain, ASKING);
  const isList = named.filter(({ stance }) => stance === "want").length > 1;
  return named.map((each, at) => {
    const refused = said.refused || (each.start < lead.length && declines(said.plain));
    const remarks = isRemark(plain, all, each, ASKING);
    const passing =
      remarks ||
      said.topic === "background" ||
      said.topic === "audience" ||
      (said.topic === "requirements" && all.length < 3 && countWords(said.plain) > 4 * all.length + 4) ||
      isSubject(said);
    const asked = all.length > 1 || ASKING.test(plain) || each.kind === "sure";
    const [first] = each.channels as [Channel];
    const before = named[at - 1];
    // In "CTV video" and "podcast pre-roll", the family's word only says more of its neighbour.
    const qualifies =
      each.kind === "family" &&
      before &&
      each.start - before.end < 3 &&
      !/[,/+&;]/.test(plain.slice(before.end, each.start));
    return {
      ...each,
      said,
      wants: qualifies ? [] : [first],
      refuses: each.kind === "family" ? each.channels : [first],
      adds: ASKING_TOO.test(plain),
      tone:
        !passing && (isList || (isFavoured && each.kind === "sure"))
          ? "request"
          : isSentence && !isFavoured && !isList
            ? "mention"
            : undefined,
      stance: refused ? "refuse" : each.stance,
      weight:
        listed && (said.origin !== "prose" || (!remarks && (each.kind === "sure" || all.length > 1)))
          ? 2
          : passing || !asked
            ? 0
            : 1,
    };
  });
}

/** `names` matches the companies' names, which may hold a channel's word. */
export function readChannels(statements: Said[], names: RegExp | null): Listed<Channel> {
  const mentions = statements
    .filter((said) => said.role === "body" || isSubject(said))
    .flatMap((said) => mentionsIn(said, names));
  // "Online video. Posters. Creators." is one list, though each item has a full stop or a line.
  const isItem = ({ said }: Mention<Channel>): boolean =>
    !said.field &&
    !(said.origin === "table" && said.label) &&
    countWords(said.plain) < (/[.!?]$/.test(said.plain) ? 4 : 9) &&
    said.role === "body";
  const lists = new Map(
    mentions
      .filter((each) => isItem(each) && each.weight > 0)
      .map((each) => [each.said.paragraph, each.weight]),
  );
  for (const mention of mentions.filter((each) => isItem(each) && each.said.topic !== "background")) {
    const { paragraph } = mention.said;
    mention.weight ||= lists.get(paragraph) ?? lists.get(paragraph - 1) ?? lists.get(paragraph + 1) ?? 0;
  }
  const precise = mentions.filter(
    ({ kind, stance, weight }) => kind !== "family" && stance === "want" && weight > 0,
  );
  const anywhereNamed = new Set(precise.flatMap(({ wants }) => wants));
  const listedBeside = new Set(precise.map(({ said }) => said));
  for (const mention of mentions) {
    if (mention.kind !== "family") continue;
    // "TV and CTV" is two channels, where "video: CTV only" is one.
    const { said, start, end, channels } = mention;
    const around = said.plain.slice(Math.max(0, start - 5), end + 5);
    const standsApart =
      listedBeside.has(said) &&
      /(?:[,/+&;]|and) ?(?:tv|television|video|audio)|(?:tv|television|video|audio) ?(?:[,/+&;]|and)/.test(
        around,
      ) &&
      !/\(/.test(around);
    if (!standsApart && channels.some((channel) => anywhereNamed.has(channel))) mention.wants = [];
  }
  return settle(mentions.filter(({ wants, stance }) => wants.length > 0 || stance === "refuse"));
}
