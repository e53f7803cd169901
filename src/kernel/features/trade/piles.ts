/** Loot as it is laid out to be shared: like with like, whichever chest or body it is from. */
import { type ActorModel, isSameItem, type PhysicalModel } from "../../data/index.ts";
import { numberAt, sum } from "../../rules/index.ts";
import { dataOf } from "../../utils/index.ts";
import type { Handover } from "./trade.ts";

export interface Pile {
  /** The path of a currency, or the UUID of the first of its items. */
  key: string;
  item?: PhysicalModel;
  /** `id` is that path, or the id of the item on its holder. */
  parts: { from: ActorModel; id: string; amount: number }[];
}

export const sizeOf = ({ parts }: Pile): number => sum(parts.map(({ amount }) => amount));

export function pilesOf(sources: ActorModel[], goodsOf: (source: ActorModel) => PhysicalModel[]): Pile[] {
  const purses = sources.flatMap((from) =>
    from.kind.currencies.map((id) => ({ from, id, amount: numberAt(from.stored, id) })),
  );
  const piles: Pile[] = [
    ...Map.groupBy(
      purses.filter(({ amount }) => amount > 0),
      ({ id }) => id,
    ),
  ].map(([key, parts]) => ({ key, parts }));
  for (const from of sources)
    for (const item of goodsOf(from)) {
      const part = { from, id: item.id, amount: item.quantity };
      const pile = piles.find(
        (one) => one.item?.name === item.name && isSameItem(dataOf(one.item.parent), dataOf(item.parent)),
      );
      if (pile) pile.parts.push(part);
      else piles.push({ key: item.parent.uuid, item, parts: [part] });
    }
  return piles;
}

/** The handovers that give each their share of a pile, taken from its holders in order. */
export function handoversOf({ item, parts }: Pile, shares: [ActorModel, number][]): Handover[] {
  const left = parts.map((part) => ({ ...part }));
  return shares.flatMap(([to, share]) => {
    let wanted = share;
    return left.flatMap((part) => {
      const amount = Math.min(wanted, part.amount);
      wanted -= amount;
      part.amount -= amount;
      return amount ? { from: part.from, to, goods: { [item ? "items" : "counts"]: { [part.id]: amount } } } : [];
    });
  });
}
