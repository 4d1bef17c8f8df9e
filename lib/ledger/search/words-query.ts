import { wordsOf } from "@/lib/core/words";
import { sql, type Sql } from "@/lib/db/scope";

const QUERY_WORDS_MAX = 20;

/** So that "boots" also finds "boot". */
function singular(word: string): string {
  return word.length > 3 ? word.replace(/ies$/, "y").replace(/(?<=ch|sh|ss|x)es$|(?<!s)s$/, "") : word;
}

/** Whether every word of the query starts one of `x.words`. A query with no words matches nothing. */
export function matchesWords(query: string): Sql {
  const words = wordsOf(query).slice(0, QUERY_WORDS_MAX);
  if (words.length === 0) return sql`false`;
  return sql`x.words @@ ${words.map((word) => `(${word}:* | ${singular(word)})`).join(" & ")}::tsquery`;
}
