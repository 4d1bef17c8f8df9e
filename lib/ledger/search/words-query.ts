import { wordsOf } from "@/lib/core/words";
import { sql, type Sql } from "@/lib/db/scope";

const QUERY_WORDS_MAX = 20;

/** So that "boots" also finds "boot". */
function singular(word: string): string {
  return word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<=ch|sh|ss|x)es$|(?<!s)s$/, "") : word;
}

/** A query as the text of a `tsquery`, with `prefix` before each word. Empty if it has no words. */
export function termsOf(query: string, prefix = ""): string {
  const words = wordsOf(query).slice(0, QUERY_WORDS_MAX);
  const terms = words.map((word) =>
    singular(word) === word ? `${prefix}${word}:*` : `(${prefix}${word}:* | ${prefix}${singular(word)})`,
  );
  return terms.join(" & ");
}

/** Whether every word of the query starts one of `x.words`. A query with no words matches nothing. */
export function matchesWords(query: string): Sql {
  const terms = termsOf(query);
  return terms ? sql`x.words @@ ${terms}::tsquery` : sql`false`;
}
