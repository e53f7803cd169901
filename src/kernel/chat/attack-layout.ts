/** Decides what an attack's card shows at once: one line and one button for each target. The rest is behind Details. */
import { actorModelOf } from "../data/index.ts";
import { type ActorRef, percentOf, type Pool, sum, valueAt } from "../rules/index.ts";
import { actorAt, observes, portraitOf } from "../utils/index.ts";
import type { AttackCardView, ButtonView, RowView } from "./views.ts";

interface RowLayout extends RowView {
  img: string | undefined;
  /** Each pool's share of all that the target can lose, in percent. */
  health: { key: string; percent: number }[];
  main: ButtonView | undefined;
  hasMore: boolean;
  /** Only harm to the party is drawn as bad news. */
  isBadNews: boolean;
}

function healthOf(who: ActorRef | null): RowLayout["health"] {
  const model = who && observes(who) ? actorModelOf(actorAt(who.uuid)) : undefined;
  const pools = (model?.kind.healthBars ?? []).map((key) => ({ key, pool: valueAt(model, key) as Pool }));
  const total = sum(pools.map(({ pool }) => pool.max));
  return pools.map(({ key, pool }) => ({ key, percent: percentOf(pool.value, total) }));
}

function rowLayout(row: RowView): RowLayout {
  const all = [...row.buttons, ...(row.controls ?? [])];
  const main = all.find(({ primary }) => primary) ?? all.find(({ button }) => button === "undo");
  const buttons = all.filter((button) => button !== main);
  const hasMore = buttons.length + row.lines.length + (row.outcome?.length ?? 0) > 0;
  // A player who can defend has a choice to make, so it is not hidden from them.
  const hasChoice = !game.user.isGM && row.buttons.some(({ isAnswer, primary }) => isAnswer && !primary);
  return {
    ...row,
    img: portraitOf(row.who),
    health: healthOf(row.who),
    isBadNews: Boolean(row.isHurt && actorAt(row.who?.uuid ?? "")?.hasPlayerOwner),
    main,
    buttons,
    hasMore,
    isOpen: row.isOpen ?? hasChoice,
  };
}

export function attackLayout(view: AttackCardView): object {
  const attacks = view.attacks.filter(({ numbers }) => numbers.length);
  const isSingle = attacks.every(({ name }) => !name);
  // Each side of an exchange is read as it is, and a group's attacks are told in their rows.
  const isUpFront = isSingle || attacks.every(({ who }) => who);
  const isShown = ({ primary, button }: ButtonView): boolean =>
    Boolean(primary) || (button === "addTargets" && !view.rows.length);
  return {
    ...view,
    portrait: portraitOf(view.who),
    numbers: isSingle ? attacks.flatMap(({ numbers }) => numbers) : [],
    sides: isUpFront && !isSingle ? attacks : [],
    dice: isSingle ? attacks.flatMap(({ unfolded }) => (unfolded ? unfolded.dice : [])) : [],
    attacks: isUpFront && !isSingle ? [] : attacks.map((attack) => ({ ...attack, ...(isSingle && { buttons: [] }) })),
    rows: view.rows.map(rowLayout),
    buttons: [...view.buttons.filter(isShown), ...(isSingle ? attacks.flatMap(({ buttons }) => buttons) : [])],
    otherButtons: view.buttons.filter((button) => !isShown(button)),
  };
}
