import { passagesOf, type Passage } from "../figures/passages";
import type { Structure } from "../structure/statement";
import { ASK, type Clues, type Option } from "./choice";
import { sentenceClues, type FigureKind } from "./figure-clues";

/** An option that is read straight from one passage. */
export interface Plain {
  option: Option<unknown>;
  passage: Passage;
}

const PLAIN_MAX = 8;
/** How many sentences of later messages are looked at, and how many around the figure in its own. */
const REACH = { later: 12, before: 3, after: 10 };

function relationOf({ statement: other }: Passage, { statement: own }: Passage): string {
  if (other === own) return "own";
  if (other.message !== own.message) return "newer";
  const side = other.value.start > own.value.start ? "after" : "before";
  return other.paragraph === own.paragraph ? `just ${side}` : side;
}

/**
 * That another sentence unsettles a figure, as "or was it the 27th?" and "halve it" do. Such an option has all the
 * parts of the figure's own, so the sentence weighs the same however clearly the figure is labelled.
 */
export function doubtsAbout(
  plain: readonly Plain[],
  structure: Structure,
  kind: FigureKind,
): Option<never>[] {
  const body = passagesOf(structure).filter(({ statement }) => statement.role === "body");
  const known = new Map<Passage, Clues>();
  return plain.slice(0, PLAIN_MAX).flatMap(({ option: { parts, spans }, passage }) => {
    const { message } = passage.statement;
    const own = body.filter(({ statement }) => statement.message === message);
    const at = own.indexOf(passage);
    return [
      ...body.filter(({ statement }) => statement.message < message).slice(0, REACH.later),
      ...own.slice(Math.max(0, at - REACH.before), at + REACH.after + 1),
    ].map((other): Option<never> => {
      const clues = known.get(other) ?? sentenceClues(other, structure, kind);
      known.set(other, clues);
      const relation = relationOf(other, passage);
      const side = relation.endsWith("before") || relation === "own" ? [] : [["doubt later", clues] as const];
      return { key: ASK, spans, parts: [...parts, ["doubt", clues], ...side, ["doubt from", [relation]]] };
    });
  });
}
