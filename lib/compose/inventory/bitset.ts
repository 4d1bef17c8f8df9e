/** A set of bundles, by their positions in the catalog. Every operation returns a new set. */
export class Bitset {
  private constructor(private readonly words: Int32Array) {}

  static of(size: number, positions: Iterable<number>): Bitset {
    const words = new Int32Array((size + 31) >>> 5);
    for (const position of positions) words[position >>> 5]! |= 1 << position;
    return new Bitset(words);
  }

  has(position: number): boolean {
    return (this.words[position >>> 5]! & (1 << position)) !== 0;
  }

  and(other: Bitset): Bitset {
    const words = this.words.slice();
    for (let at = 0; at < words.length; at += 1) words[at]! &= other.words[at]!;
    return new Bitset(words);
  }

  or(other: Bitset): Bitset {
    const words = this.words.slice();
    for (let at = 0; at < words.length; at += 1) words[at]! |= other.words[at]!;
    return new Bitset(words);
  }

  without(other: Bitset): Bitset {
    const words = this.words.slice();
    for (let at = 0; at < words.length; at += 1) words[at]! &= ~other.words[at]!;
    return new Bitset(words);
  }

  get count(): number {
    let count = 0;
    for (let at = 0; at < this.words.length; at += 1) {
      // Adds the bits in pairs, then in fours, then in bytes.
      let word = this.words[at]!;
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
  positions(): number[] {
    const positions: number[] = [];
    for (let at = 0; at < this.words.length; at += 1) {
      for (let word = this.words[at]!; word !== 0; word &= word - 1) {
        positions.push(at * 32 + 31 - Math.clz32(word & -word));
      }
    }
    return positions;
  }

  /** Multiplies the members' entries in `scores`, in place. */
  scale(scores: Float32Array, factor: number): void {
    for (let at = 0; at < this.words.length; at += 1) {
      for (let word = this.words[at]!; word !== 0; word &= word - 1) {
        scores[at * 32 + 31 - Math.clz32(word & -word)]! *= factor;
      }
    }
  }

  /** Adds to the members' entries in `scores`, in place. */
  raise(scores: Float32Array, amount: number): void {
    for (let at = 0; at < this.words.length; at += 1) {
      for (let word = this.words[at]!; word !== 0; word &= word - 1) {
        scores[at * 32 + 31 - Math.clz32(word & -word)]! += amount;
      }
    }
  }

  /** How many members score at least `bar`. */
  countFrom(scores: Float32Array, bar: number): number {
    let count = 0;
    for (let at = 0; at < this.words.length; at += 1) {
      for (let word = this.words[at]!; word !== 0; word &= word - 1) {
        if (scores[at * 32 + 31 - Math.clz32(word & -word)]! >= bar) count += 1;
      }
    }
    return count;
  }

  /** The `limit` members with the highest scores, best first. The earlier position wins a tie. */
  top(scores: Float32Array, limit: number): number[] {
    const best: number[] = [];
    let bar = -Infinity;
    for (let at = 0; at < this.words.length; at += 1) {
      for (let word = this.words[at]!; word !== 0; word &= word - 1) {
        const position = at * 32 + 31 - Math.clz32(word & -word);
        const score = scores[position]!;
        if (score <= bar) continue;
        let place = Math.min(best.length, limit - 1);
        for (; place > 0 && scores[best[place - 1]!]! < score; place -= 1) best[place] = best[place - 1]!;
        best[place] = position;
        if (best.length === limit) bar = scores[best[limit - 1]!]!;
      }
    }
    return best;
  }
}
