import { capitalised } from "@/lib/core/capitalised";

const TITLE = /^(?:dr|prof|professor|mr|mrs|ms|mx|miss|sir|dame|rev)\.?$/i;
const NOT_A_PERSON =
  /[\d@/|&<>]|\b(?:the|team|desk|office|events?|sales|support|info|admin|marketing|press|partnerships|reply|noreply|member|user|unknown|inc|ltd|llc|gmbh)\b/i;
const QUALIFICATIONS = /(?:, *(?:(?:\p{Lu}\.?){2,5}|Ph\.?D\.?|[JS]r\.?))+$/u;
const NAME_WORDS_MAX = 4;

/** A plain "Hello," wherever the name to use is in doubt: a wrong one is worse than none. */
export function greeting(name: string | null, organization: string | null): string {
  const plain = (name ?? "")
    .slice(0, 200)
    .replace(/\([^()]*\)|[\p{Extended_Pictographic}\uFE0F"]/gu, "")
    .trim()
    .replace(QUALIFICATIONS, "");
  const words = plain.split(/\s+/);
  const [first = ""] = words;
  const doubtful = name === organization || plain.includes(",") || words.length > NAME_WORDS_MAX;
  if (!/^\p{L}/u.test(first) || doubtful || NOT_A_PERSON.test(plain)) return "Hello,";
  if (TITLE.test(first) || /^\p{L}\.?$|\./u.test(first))
    return words.length > 1 ? `Hello ${words.join(" ")},` : "Hello,";
  const shouted = first.length > 2 && first === first.toUpperCase();
  return `Hello ${capitalised(shouted ? first.toLowerCase() : first)},`;
}
