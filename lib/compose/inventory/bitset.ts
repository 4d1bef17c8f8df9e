/** The position of a word's lowest set bit, where the word is the `at`th of its set. */
function lowest(at: number, word: number): number {
  return at * 32 + 31 - Math.clz32(word & -word);
}

/** A set of bundles, by their positions in the catalog. It is never changed once made. */
export class Bitset {
  private constructor(private readonly words: Int32Array) {}

  static of(size: number, positions: Iterable<number>): Bitset {
    const words = new Int32Array((size + 31) >>> 5);
    for (const position of positions) words[position >>> 5] = (words[position >>> 5] ?? 0) | (1 << position);
    return new Bitset(words);
  }

  private word(at: number): number {
    return this.words[at] ?? 0;
  }

  has(position: number): boolean {
    return (this.word(position >>> 5) & (1 << position)) !== 0;
  }

  and(other: Bitset): Bitset {
    const words = new Int32Array(this.words.length);
    for (let at = 0; at < words.length; at += 1) words[at] = this.word(at) & other.word(at);
    return new Bitset(words);
  }

  or(other: Bitset): Bitset {
    const words = new Int32Array(this.words.length);
    for (let at = 0; at < words.length; at += 1) words[at] = this.word(at) | other.word(at);
    return new Bitset(words);
  }

  without(other: Bitset): Bitset {
    const words = new Int32Array(this.words.length);
    for (let at = 0; at < words.length; at += 1) words[at] = this.word(at) & ~other.word(at);
    return new Bitset(words);
  }

  get count(): number {
    let count = 0;
    for (let word of this.words) {
      // Adds the bits in pairs, then in fours, then in bytes.
      word -= (word >>> 1) & 0x55555555;
      word = (word & 0x33333333) + ((word >>> 2) & 0x33333333);
      count += Math.imul((word + (word >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
    }
    return count;
  }

  get isEmpty(): boolean {
    return this.words.every((word) => word === 0);
  }

  /** In ascending order. */
  private forEach(visit: (position: number) => void): void {
    for (let at = 0; at < this.words.length; at += 1) {
      for (let word = this.word(at); word !== 0; word &= word - 1) visit(lowest(at, word));
    }
  }

  positions(): number[] {
    const positions: number[] = [];
    this.forEach((position) => positions.push(position));
    return positions;
  }

  /** Multiplies the members' entries in `scores`, in place. */
  scale(scores: Float32Array, factor: number): void {
    this.forEach((position) => (scores[position] = (scores[position] ?? 0) * factor));
  }

  /** Adds to the members' entries in `scores`, in place. */
  raise(scores: Float32Array, amount: number): void {
    this.forEach((position) => (scores[position] = (scores[position] ?? 0) + amount));
  }

  /** The members that score at least `bar`. */
  scoring(scores: Float32Array, bar: number): Bitset {
    const words = new Int32Array(this.words.length);
    this.forEach((position) => {
      if ((scores[position] ?? 0) >= bar)
        words[position >>> 5] = (words[position >>> 5] ?? 0) | (1 << position);
    });
    return new Bitset(words);
  }

  /** How many members score at least `bar`. */
  countFrom(scores: Float32Array, bar: number): number {
    let count = 0;
    this.forEach((position) => (count += Number((scores[position] ?? 0) >= bar)));
    return count;
  }

  /** The `limit` members with the highest scores, best first. The earlier position wins a tie. */
  top(scores: Float32Array, limit: number): Scored[] {
    const best: Scored[] = [];
    let bar = -Infinity;
    this.forEach((position) => {
      const score = scores[position] ?? 0;
      if (score <= bar) return;
      best.splice(best.findLastIndex((other) => other.score >= score) + 1, 0, { position, score });
      if (best.length > limit) best.pop();
      bar = best[limit - 1]?.score ?? bar;
    });
    return best;
  }
}

export interface Scored {
  position: number;
  score: number;
}
