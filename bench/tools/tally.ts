import { median, printTable, ratio, timeInTurn } from "../support/figures";
import { sized } from "../support/sizes";

const SAMPLES = sized(5, 1);
export const GROWTH = 10;
/** How much faster than its job a time may grow. */
const SLACK = 2;

/** The tools whose job is every record of a kind, however short their answer. */
const READS_ALL = new Set([
  // They remove a whole storefront.
  "delete_sample",
  "delete_storefront",
  // They check or rebuild the whole catalog. Any row of a file can name any product or entry.
  "preview_import",
  "commit_import",
  "replay_import",
  "replay_briefs",
  "save_material.preview_rate_card",
  "save_material.commit_rate_card",
  // It looks for every product's name in the kit, and counts the products that back each claim.
  "check_media_kit",
  // They judge every open request again, since any of their verdicts can change.
  "save_request_desk",
  "save_desk_calendar",
  "remove_desk_calendar",
  "save_request_rule.create",
  "save_request_rule.retire",
  "save_request_rule.reaffirm",
  "preview_request_rule",
]);

interface Timing {
  name: string;
  usual: number;
  tenfold: number;
  /** How much its job grew: as its answer did, unless it must read everything. */
  job: number;
}

export class Tally {
  private readonly untimed = new Set<string>();
  private readonly timings: Timing[] = [];
  private readonly failures: string[] = [];

  expect(names: Iterable<string>): void {
    for (const name of names) this.untimed.add(name);
  }

  /** A failure is kept for the report, and stops nothing else. */
  async attempt(name: string, work: () => Promise<void>): Promise<void> {
    await work().catch((error: unknown) => this.failures.push(`${name} failed. ${String(error)}`));
  }

  /** The same work at the usual size and at ten times that. Each returns its answer. */
  async time(name: string, works: (() => Promise<string>)[]): Promise<void> {
    this.untimed.delete(name);
    await this.attempt(name, async () => {
      const lengths: number[] = [];
      const measured = works.map((work, index) => async () => (lengths[index] = (await work()).length));
      const [usual = NaN, tenfold = NaN] = await timeInTurn(measured, SAMPLES);
      const [short = 1, long = 1] = lengths;
      this.timings.push({
        name,
        usual,
        tenfold,
        job: READS_ALL.has(name) ? GROWTH : Math.max(1, long / short),
      });
    });
  }

  /** Prints the timings, then throws if anything failed or was left out. */
  report(title: string): void {
    const growth = ({ usual, tenfold }: Timing): number => tenfold / usual;
    const isTooFast = (timing: Timing): boolean => growth(timing) > timing.job * SLACK;
    printTable(
      `${title} (median ms)`,
      this.timings.map((timing) => ({
        "Tool or route": timing.name,
        Usual: timing.usual.toFixed(1),
        "Ten times": timing.tenfold.toFixed(1),
        Ratio: ratio(timing.tenfold, timing.usual) + (isTooFast(timing) ? " OVER" : ""),
        "Its job": ratio(timing.job, 1),
      })),
    );
    printTable(
      `${title}, in sum`,
      ["Tools", "Routes"].map((kind) => {
        const own = this.timings.filter(({ name }) => name.startsWith("/") === (kind === "Routes"));
        return {
          Timed: `${kind} (${own.length})`,
          "Median ms, usual": median(own.map(({ usual }) => usual)).toFixed(1),
          "Median ms, ten times": median(own.map(({ tenfold }) => tenfold)).toFixed(1),
          "Median ratio": ratio(median(own.map(growth)), 1),
          "Worst ratio": ratio(Math.max(...own.map(growth)), 1),
          [`Over ${SLACK}× its job`]:
            own.flatMap((timing) => (isTooFast(timing) ? timing.name : [])).join(", ") || "none",
        };
      }),
    );
    const problems = [...this.failures, ...[...this.untimed].map((name) => `No benchmark covers ${name}.`)];
    if (problems.length > 0) throw new Error(`\n${problems.join("\n")}`);
  }
}
