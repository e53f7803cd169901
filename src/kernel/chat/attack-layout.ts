/** Decides what an attack's card shows at once: one line and one button for each target. The rest is behind Details. */
import { actorModelOf } from "../data/index.ts";
import { type ActorRef, percentOf, type Pool, sum, valueAt } from "../rules/index.ts";
import { actorAt, localize, localizeText, observes, portraitOf } from "../utils/index.ts";
import { answersFor } from "./attention.ts";
import type { AttackCardView, ButtonView, RowView } from "./views.ts";

interface RowLayout extends RowView {
  /** Tells its fold from the others on the card. */
  node: string;
  img: string | undefined;
  health: ReturnType<typeof healthOf>;
  main: ButtonView | undefined;
  hasMore: boolean;
  /** Only harm to the party is drawn as bad news. */
  isBadNews: boolean;
  /** Its answers are on its face for the player who is asked, and in its fold for the GM. */
  isAsked: boolean;
  /** The rows that it sums up. */
  parts?: RowLayout[];
}

/** Each pool's share of all that the target can lose, in percent, and their sum. */
function healthOf(who: ActorRef | null): { pools: { key: string; percent: number }[]; filled: number } | undefined {
  const model = who && observes(who) ? actorModelOf(actorAt(who.uuid)) : undefined;
  const held = (model?.kind.healthBars ?? []).map((key) => ({ key, pool: valueAt(model, key) as Pool }));
  const total = sum(held.map(({ pool }) => pool.max));
  const pools = held.map(({ key, pool }) => ({ key, percent: percentOf(pool.value, total) }));
  return pools.length ? { pools, filled: sum(pools.map(({ percent }) => percent)) } : undefined;
}

function rowLayout(row: RowView, index: number): RowLayout {
  const all = [...row.buttons, ...(row.controls ?? [])];
  const main = all.find(({ primary }) => primary) ?? all.find(({ button }) => button === "undo");
  const buttons = all.filter((button) => button !== main);
  const isAsked = Boolean(row.answers?.length && row.who && answersFor(row.who));
  const hasMore = [buttons, row.lines, row.outcome ?? [], isAsked ? [] : (row.answers ?? [])].flat().length > 0;
  // A player who can defend has a choice to make, so it is not hidden from them.
  const hasChoice = !game.user.isGM && !row.applied && row.buttons.some((one) => one.isAnswer && !one.primary);
  return {
    ...row,
    answers: row.answers ?? [],
    node: `row${index}`,
    img: portraitOf(row.who),
    health: row.isMiss ? undefined : healthOf(row.who),
    isBadNews: Boolean(row.isHurt && actorAt(row.who?.uuid ?? "")?.hasPlayerOwner),
    main,
    buttons,
    hasMore,
    isAsked,
    isOpen: row.isOpen ?? (hasChoice && !row.waits),
  };
}

/** One line for several rows, which unfolds to them. What needs an answer, or changes the story, stays on its face. */
function summed(parts: RowLayout[], node: string): RowLayout {
  const [first] = parts as [RowLayout];
  const count = parts.length;
  const amounts = parts.flatMap(({ amount, applied }) => (applied && amount !== undefined ? Number(amount) : []));
  const open = parts.find(({ answers }) => answers?.length) ?? parts.find(({ waits }) => waits);
  const face = first.isMiss
    ? { name: localize("KERNEL.Card.misses", { count }), verdict: "", degrees: undefined, img: undefined }
    : {
        name: localizeText(first.who ?? ""),
        ...(count > 1 && { verdict: localize("KERNEL.Card.hits", { count }), degrees: undefined }),
      };
  return {
    ...first,
    ...face,
    ...{ node, lines: [], outcome: [], notes: [], buttons: [], hasMore: true, isOpen: false },
    main: open?.main?.primary ? open.main : undefined,
    applied: parts.every(({ applied }) => applied),
    amount: amounts.length ? sum(amounts) : undefined,
    waits: open?.waits,
    isAsked: open?.isAsked ?? false,
    answers: open?.isAsked ? (open.answers ?? []) : [],
    isBadNews: parts.some(({ isBadNews }) => isBadNews),
    headlines: parts.flatMap(({ headlines = [] }) => headlines),
    ruleLines: parts.flatMap(({ ruleLines = [] }) => ruleLines),
    parts: parts.map((part) => ({
      ...part,
      ...{ headlines: [], ruleLines: [], health: undefined, img: undefined, isAsked: false },
      ...(part.isAsked && { answers: [] }),
    })),
  };
}

/** A group's attacks are told by target, and their misses on one line at the end. */
function byTarget(rows: RowLayout[]): RowLayout[] {
  const groups = Map.groupBy(rows, ({ isMiss, who }) => (isMiss ? "" : (who?.uuid ?? "")));
  return [...groups].sort(([a], [b]) => Number(!a) - Number(!b)).map(([key, parts]) => summed(parts, `sum${key}`));
}

export function attackLayout(view: AttackCardView, { isInTurn = false, isSettling = false } = {}): object {
  const attacks = view.attacks.filter(({ numbers }) => numbers.length);
  const isSingle = attacks.every(({ name }) => !name);
  // Each side of an exchange is read as it is, and a group's attacks are told in their rows.
  const isExchange = !isSingle && attacks.every(({ who }) => who);
  const isShown = ({ primary, button }: ButtonView): boolean =>
    Boolean(primary) || (button === "addTargets" && !view.rows.length);
  const numbers = isSingle ? attacks.flatMap((attack) => attack.numbers) : [];
  const rerolls = isSingle ? attacks.flatMap(({ buttons }) => buttons) : [];
  const rows = view.rows.map(rowLayout);
  const [only] = isInTurn && isSettling && isSingle && rows.length === 1 ? rows : [];
  // A hit that has settled is read and not played with, so only a miss keeps its second chance in view.
  const isFinished = isSettling && rows.length > 0;
  const secondChance = only?.isMiss && !only.main ? rerolls[0] : undefined;
  const rolled = numbers.flatMap(({ tint, value }) => (tint ? value : [])).join("+");
  return {
    ...view,
    portrait: isInTurn ? undefined : portraitOf(view.who),
    isBrief: isInTurn && isSettling,
    numbers,
    sides: isExchange ? attacks : [],
    dice: isSingle ? attacks.flatMap(({ unfolded }) => (unfolded ? unfolded.dice : [])) : [],
    attacks: isExchange ? [] : attacks.map((attack) => ({ ...attack, ...(isSingle && { buttons: [] }) })),
    rows: isSettling && !isSingle && !isExchange ? byTarget(rows) : rows,
    // In a turn, a use on one target is that target's line alone.
    only: only && {
      ...only,
      ...{ hasMore: true, tile: view.img, what: view.heading, main: only.main ?? secondChance },
      rolled: only.amount === undefined && !only.isMiss && only.applied ? rolled : "",
    },
    buttons: [...view.buttons.filter(isShown), ...(isFinished ? [] : rerolls)],
    otherButtons: [
      ...(isFinished ? rerolls.filter((button) => button !== secondChance) : []),
      ...view.buttons.filter((button) => !isShown(button)),
    ],
  };
}
