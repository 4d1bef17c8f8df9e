import { type Clause, type Kind, type Mention, only } from "./mention";

const WHAT: Kind[] = ["product", "title", "subject", "channel"];
const SEPARATOR = /[,;|·•]|\b(?:and|while|but|or|plus)\b/;
const AFRESH = /;|\b(?:we|our)\b/i;

const groupOf = ({ kind }: Mention): string => (WHAT.includes(kind) ? "what" : kind);

/** Adds what a heading or an earlier sentence says, wherever the words themselves are silent. */
export function under(own: readonly Mention[], outer: readonly Mention[]): Mention[] {
  const has = (...kinds: Kind[]): boolean => only(own, ...kinds).length > 0;
  return [
    ...own,
    ...(has("product", "title") ? [] : only(outer, "product", "title")),
    ...(has("product", "title", "subject") ? [] : only(outer, "subject")),
    ...(has("product", "channel") ? [] : only(outer, "channel")),
    ...(has("market") ? [] : only(outer, "market")),
  ];
}

/** "Display from $5 and video from $14" is two clauses, where "display and video from $5" is one. */
export function clausesOf(text: string, mentions: readonly Mention[], outer: readonly Mention[]): Clause[] {
  const groups: Mention[][] = [];
  for (const mention of mentions) {
    const open = groups.at(-1);
    const last = open?.at(-1);
    const gap = text.slice(last?.end, mention.start);
    const again =
      last && groupOf(last) !== groupOf(mention) && open?.some((each) => groupOf(each) === groupOf(mention));
    if (!open || gap.includes(";") || (again && SEPARATOR.test(gap))) groups.push([mention]);
    else open.push(mention);
  }
  // "In the UK, …" governs the whole sentence.
  const opening = mentions[0]?.kind === "market" ? only(groups[0] ?? [], "market") : [];
  let what: Mention[] = [];
  return groups.map((said, at) => {
    const own = only(said, ...WHAT);
    // In "Saltbox has display here and video there", the video is Saltbox's too.
    const afresh = AFRESH.test(text.slice(groups[at - 1]?.at(-1)?.end, said[0]?.start));
    if (own.length > 0) what = under(own, afresh ? [] : only(what, "title"));
    return { said, context: under(under(under(said, what), opening), outer) };
  });
}
