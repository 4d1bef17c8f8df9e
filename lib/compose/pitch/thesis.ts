import { humanize } from "@/lib/brief/labels";
import { shortList } from "../wording";
import { topicTerm } from "../words/lexicon";
import { TOPICS } from "../words/topics";
import type { Match } from "./match-marketing";
import { channelPhrase, closed, inMarkets, joined, present, say, topicPhrase } from "./phrases";
import { isAuction } from "./roles";
import { cite, fromBrief, fromPlan, has, theirTopic, these, type Part, type Scene } from "./scene";
import type { Sentence } from "./types";

const SELLING_POINTS_MAX = 2;

function inContext(scene: Scene): Sentence | null {
  const { parts, topics } = scene;
  const main = topics.filter((topic) => parts.some((part) => part.topics.includes(topic)));
  if (main.length === 0) return null;
  const covered = [...new Set([...main, ...parts.flatMap((part) => part.topics)])].slice(0, 2);
  const on = parts.filter((part) => part.topics.some((topic) => covered.includes(topic)));
  const share = on.reduce((sum, { percent }) => sum + (percent ?? 0), 0);
  const portion =
    share === 100 ? "your whole budget" : share > 50 ? "most of your budget" : "part of your budget";
  const runs =
    share > 0
      ? `so ${portion} runs`
      : parts.length === 1
        ? "so your ads run"
        : `and ${these(scene, on, "runs", "run", { opens: false })}`;
  return say(
    `We cover ${joined(covered.map(topicPhrase))}, ${runs} beside that coverage.`,
    fromBrief("words"),
    ...cite(on),
    share > 0 && fromPlan("shares"),
  );
}

/** The lead is about a subject next to the buyer's. */
function nextDoor(scene: Scene): Sentence | null {
  const [[lead], [topic]] = [scene.parts, scene.topics];
  if (!lead || !topic || lead.broad) return null;
  const near = TOPICS[topic]?.near?.find((other) => lead.keys.has(`about:${topicTerm(other)}`));
  if (!near) return null;
  const text = `We cover ${topicPhrase(near)}, which sits close to ${theirTopic(scene, topic)}, so that is where we start.`;
  return say(text, fromBrief("words"), lead.source);
}

/** For a subject that the vocabulary lacks, the buyer's own word in a product's name or tags. */
function byTheirWord(scene: Scene): Sentence | null {
  for (const { term, topic, label } of scene.wanted) {
    const named = term && !topic ? scene.parts.filter(({ keys }) => keys.has(`about:${term}`)) : [];
    if (named.length > 0)
      return say(
        `${these(scene, named, "matches", "match")} your brief on “${label}”.`,
        fromBrief("words"),
        ...cite(named),
      );
  }
  return null;
}

/** With nothing on the subject, the case rests on what the lines are. */
function byWhatItIs({ parts: all, markets, channels }: Scene): Sentence {
  const reach = all[0]?.broad === true;
  const parts = reach ? all.filter(({ broad }) => broad) : all;
  const media = [...new Set(parts.flatMap(({ bundle }) => bundle.channels))].filter(
    (channel) => channels.length === 0 || channels.some(({ keys }) => keys.includes(`channel:${channel}`)),
  );
  const what = media.length > 0 ? shortList(media.map(channelPhrase)) : "this campaign";
  const where = inMarkets(
    markets.filter((code) => parts.every((part) => has(part, [`country:${code}`, "country:*"]))),
  );
  const tell = (text: string): Sentence => say(text, ...cite(parts));
  if (reach) return tell(`What we offer you is reach, with ${what} across our whole audience${where}.`);
  if (media.length > 1) return tell(`We can run ${what} together${where}, so you deal with one seller.`);
  const terms = parts.some(isAuction)
    ? "on terms that let you set your own bid"
    : `at ${parts.length === 1 ? "a fixed price" : "fixed prices"}, so you know the rate before you commit`;
  return tell(`We can run ${what}${where} ${terms}.`);
}

function theAudience(scene: Scene): Sentence | null {
  const audience = scene.parts.find(({ line }) => line.audience)?.line.audience;
  if (!audience) return null;
  const narrowed = scene.parts.filter(({ line }) => line.audience?.id === audience.id);
  const opening =
    narrowed.length === scene.parts.length
      ? "We narrow the whole buy"
      : `${these(scene, narrowed, "is", "are")} narrowed`;
  return say(`${opening} to our “${audience.name}” audience.`, { kind: "signal", ref: audience.id });
}

const QUALITIES: Record<string, string> = {
  "feature:takeover": "the takeover",
  "feature:host-read": "the host reads",
  "feature:native": "the native placements",
  "feature:sponsorship": "the sponsorship",
  "exclusivity:category": "the exclusivity",
};

/** The first particular demand of the brief that the answer meets. */
function asAsked(scene: Scene): Sentence | null {
  const { parts, wanted, request } = scene;
  const { required_metrics: metrics, required_performance_standards: standards } = request.filters;
  const all = (test: (part: Part) => boolean): boolean => parts.every(test);
  const required = (singular: string, plural: string, names: string[]): Sentence =>
    say(
      `${these(scene, parts, singular, plural)} ${shortList(
        names.map((name) =>
          humanize(name)
            .toLowerCase()
            .replace(/\b(ivt|ctr|roas)\b/, (short) => short.toUpperCase()),
        ),
      )}, as you require.`,
      fromBrief("filters"),
      ...cite(parts),
    );
  if (
    standards &&
    all(({ keys }) =>
      standards.every(({ metric, vendor }) => keys.has(`standard:${metric} ${vendor.domain}`)),
    )
  )
    return required(
      "carries a standard for",
      "carry a standard for",
      standards.map(({ metric }) => metric),
    );
  if (metrics && all(({ keys }) => metrics.every((metric) => keys.has(`metric:${metric}`))))
    return required("reports", "report", metrics);
  for (const { keys } of wanted) {
    const quality = QUALITIES[keys[0] ?? ""];
    const giving = quality ? parts.filter((part) => has(part, keys)) : [];
    if (giving.length > 0)
      return say(
        `${these(scene, giving, "gives", "give")} you ${quality} that you asked for.`,
        fromBrief("words"),
        ...cite(giving),
      );
  }
  return null;
}

/** Why us: the fit that the catalog shows, then the seller's own confirmed words. */
export function thesis(scene: Scene, matches: readonly Match[]): Sentence[] {
  const points = matches.filter(({ item }) => item.kind === "selling_point").slice(0, SELLING_POINTS_MAX);
  // A point about every campaign, or about a supporting line, is worth making only when nothing closer is.
  const made = points.filter(({ closeness }, index) => index === 0 || closeness > 1);
  const particulars = present([theAudience(scene), asAsked(scene)]);
  const fit = inContext(scene) ?? byTheirWord(scene) ?? nextDoor(scene);
  return present([
    fit ?? ((particulars.length === 0 || scene.parts[0]?.broad) && byWhatItIs(scene)),
    ...particulars,
    ...made.map(({ item }) => say(closed(item.statement), { kind: "corpus", ref: item.id })),
  ]);
}

/** The one closest case study. It needs the buyer's sector, their subject or a product of this answer. */
export function proof({ parts }: Scene, matches: readonly Match[]): Sentence[] {
  const match = matches.find(
    ({ item, sector, subject }) =>
      item.kind === "case_study" && (sector || subject || item.bundleIds.length > 0),
  );
  if (!match) return [];
  const { item, part, sector, subject } = match;
  const study = { kind: "corpus", ref: item.id } as const;
  const ranOn = item.bundleIds.length > 0 && part;
  const on = ranOn ? ` on ${parts.length === 1 ? "this same product" : part.bundle.name}` : "";
  const opening = sector
    ? say(`We have run a campaign in your sector before${on && `,${on}`}.`, study, fromBrief("sector"))
    : subject
      ? say(`We have run a campaign on this subject before${on && `,${on}`}.`, study, fromBrief("words"))
      : say(`Here is what ${part.bundle.name} did for another advertiser.`, study);
  if (ranOn) opening.sources.push(part.source);
  return [opening, say(closed(item.statement), study)];
}
