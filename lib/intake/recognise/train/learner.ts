import { seededRandom } from "@/lib/core/seeded-random";
import type { Clues, Option } from "../choose/choice";
import { sharesOf, WEIGHT_UNIT, type Weights } from "../choose/rank";

/** Some options and which of them are right, with numbers in the place of texts. */
interface Lesson {
  parts: { role: number; clues: Int32Array }[];
  /** Each option's parts, by their place in `parts`. */
  options: { parts: number[]; isRight: boolean }[];
  /** It is from a whole document, and no short passage. */
  isWhole: boolean;
}

/** A role's weight for each clue, and the sum of its squared slopes so far. */
interface Table {
  weights: Float32Array;
  squares: Float32Array;
}

/** Passages teach words but not how documents are laid out, so the last passes leave them out. */
const PASSES = { all: 7, whole: 3 };
const RATE = 0.08;
/** A part with so few clues sums something up. It is never thinned, and its weights move further. */
const SUMMARY = { clues: 8, boost: 9 };
/** The share of a mention's clues that each lesson leaves out, so that no weight leans on another. */
const THINNING = 0.25;
/** The share of lessons that leave out the rules' verdict, so that the words are learnt too. */
const UNAIDED = 0.3;
/** A clue that fewer lessons have is one document's own. */
const LESSONS_MIN = 3;
/** Smaller weights change no answer, and would treble the file. */
const WEIGHT_MIN = 0.05;
const SLOPE_MIN = 0.001;

function numberOf<Name>(names: Map<Name, number>, name: Name): number {
  if (!names.has(name)) names.set(name, names.size);
  return names.get(name) ?? 0;
}

/** How far each part's score is from what would make the right options likelier. */
function slopesOf({ options }: Lesson, scores: readonly number[]): number[] {
  const shares = sharesOf(options.map(({ parts }) => parts.reduce((sum, at) => sum + (scores[at] ?? 0), 0)));
  const right = shares.reduce((sum, share, at) => sum + (options[at]?.isRight ? share : 0), Number.MIN_VALUE);
  const slopes = scores.map(() => 0);
  for (const [at, { parts, isRight }] of options.entries()) {
    const share = shares[at] ?? 0;
    for (const part of parts) slopes[part] = (slopes[part] ?? 0) + share - (isRight ? share / right : 0);
  }
  return slopes;
}

/**
 * Learns the weights that `rank` uses: a conditional logit, fitted by AdaGrad. A label gives only the answer, so
 * any option that leads to it will do.
 */
export class Learner {
  private readonly lessons: Lesson[] = [];
  private readonly roles = new Map<string, number>();
  private readonly clues = new Map<string, number>();
  /** How many lessons have each clue. */
  private readonly counts: number[] = [];

  add(options: readonly Option<unknown>[], key: string, isWhole: boolean): void {
    const [parts, lists]: [Lesson["parts"], Map<Clues, { clues: Int32Array; places: Map<string, number> }>] =
      [[], new Map()];
    const placeOf = (role: string, clues: Clues): number => {
      const list = lists.get(clues) ?? {
        clues: Int32Array.from(clues, (clue) => numberOf(this.clues, clue)),
        places: new Map<string, number>(),
      };
      lists.set(clues, list);
      if (!list.places.has(role))
        list.places.set(role, parts.push({ role: numberOf(this.roles, role), clues: list.clues }) - 1);
      return list.places.get(role) ?? 0;
    };
    const numbered = options.map((option) => ({
      parts: option.parts.map(([role, clues]) => placeOf(role, clues)),
      isRight: option.key === key,
    }));
    for (const clue of new Set([...lists.values()].flatMap(({ clues }) => [...clues])))
      this.counts[clue] = (this.counts[clue] ?? 0) + 1;
    this.lessons.push({ parts, options: numbered, isWhole });
  }

  /** One step for one lesson. */
  private teach(lesson: Lesson, tables: readonly Table[], random: () => number): void {
    const unseen = random() < UNAIDED ? this.roles.get("verdict") : undefined;
    const parts = lesson.parts.map(({ role, clues }) => {
      const isSummary = clues.length <= SUMMARY.clues;
      const isKept = (clue: number): boolean =>
        (this.counts[clue] ?? 0) >= LESSONS_MIN && role !== unseen && (isSummary || random() >= THINNING);
      return { table: tables[role], kept: clues.filter(isKept), isSummary };
    });
    const scores = parts.map(
      ({ table, kept, isSummary }) =>
        kept.reduce((sum, clue) => sum + (table?.weights[clue] ?? 0), 0) / (isSummary ? 1 : 1 - THINNING),
    );
    const slopes = slopesOf(lesson, scores);
    for (const [at, { table, kept, isSummary }] of parts.entries()) {
      const slope = slopes[at] ?? 0;
      if (!table || Math.abs(slope) < SLOPE_MIN) continue;
      const step = RATE * (isSummary ? SUMMARY.boost : 1) * slope;
      for (const clue of kept) {
        const squares = (table.squares[clue] ?? 0) + slope ** 2;
        table.squares[clue] = squares;
        table.weights[clue] = (table.weights[clue] ?? 0) - step / Math.sqrt(1 + squares);
      }
    }
  }

  learn(): Weights {
    const random = seededRandom();
    const tables = [...this.roles].map(() => ({
      weights: new Float32Array(this.clues.size),
      squares: new Float32Array(this.clues.size),
    }));
    for (let pass = 0; pass < PASSES.all + PASSES.whole; pass += 1) {
      const order = this.lessons
        .filter(({ isWhole }) => isWhole || pass < PASSES.all)
        .map((lesson) => ({ lesson, place: random() }));
      for (const { lesson } of order.sort((a, b) => a.place - b.place)) this.teach(lesson, tables, random);
    }
    const clues = [...this.clues].sort(([a], [b]) => (a < b ? -1 : 1));
    const written = (role: number): Weights[string] =>
      Object.fromEntries(
        clues.flatMap(([name, clue]) => {
          const weight = tables[role]?.weights[clue] ?? 0;
          return Math.abs(weight) < WEIGHT_MIN ? [] : [[name, Math.round(weight / WEIGHT_UNIT)]];
        }),
      );
    return Object.fromEntries([...this.roles].map(([name, role]) => [name, written(role)]));
  }
}
