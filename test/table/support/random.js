/** A stream of numbers that depends only on the words and numbers that seed it. */
export class Random {
  #state = 0x811c9dc5;

  constructor(...seeds) {
    for (const letter of seeds.join("/")) this.#state = Math.imul(this.#state ^ letter.codePointAt(0), 0x01000193);
  }

  /** Mulberry32: a whole number below 2³². */
  word() {
    let mixed = (this.#state = (this.#state + 0x6d2b79f5) | 0);
    mixed = Math.imul(mixed ^ (mixed >>> 15), mixed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return (mixed ^ (mixed >>> 14)) >>> 0;
  }

  /** Above 0 and below 1. */
  fraction() {
    return (this.word() + 0.5) / 2 ** 32;
  }

  below(count) {
    return Math.floor(this.fraction() * count);
  }

  /** Both ends are included. */
  between(low, high) {
    return low + this.below(high - low + 1);
  }

  chance(share) {
    return this.fraction() < share;
  }

  pick(list) {
    return list[this.below(list.length)];
  }

  /** Up to `most` of a list, and one at least if it has any. */
  some(list, most = list.length) {
    return this.shuffled(list).slice(0, this.between(1, most));
  }

  shuffled(list) {
    return list
      .map((one) => [this.word(), one])
      .sort(([a], [b]) => a - b)
      .map(([, one]) => one);
  }

  weighted(list, weightOf) {
    let left = this.fraction() * list.reduce((total, one) => total + weightOf(one), 0);
    return list.find((one) => (left -= weightOf(one)) < 0);
  }
}
