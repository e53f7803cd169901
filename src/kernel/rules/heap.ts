/** A binary heap, which gives back the entry of the lowest rank first. */
export class Heap<Entry extends { rank: number }> {
  readonly #entries: Entry[] = [];

  push(entry: Entry): void {
    const entries = this.#entries;
    let index = entries.length;
    while (index > 0) {
      const parent = entries[(index - 1) >> 1];
      if (!parent || parent.rank <= entry.rank) break;
      entries[index] = parent;
      index = (index - 1) >> 1;
    }
    entries[index] = entry;
  }

  pop(): Entry | undefined {
    const entries = this.#entries;
    const first = entries[0];
    const last = entries.pop();
    if (!last || !entries.length) return first;
    let index = 0;
    for (let left = 1; left < entries.length; left = 2 * index + 1) {
      const isRight = left + 1 < entries.length && (entries[left + 1]?.rank ?? 0) < (entries[left]?.rank ?? 0);
      const lower = isRight ? left + 1 : left;
      const child = entries[lower];
      if (!child || child.rank >= last.rank) break;
      entries[index] = child;
      index = lower;
    }
    entries[index] = last;
    return first;
  }
}
