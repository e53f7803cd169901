/** Terra Magia's part of the action bar. */
import { Form, type Tool } from "../../../kernel/applications/index.ts";
import { knownActors } from "../../../kernel/canvas/index.ts";
import {
  aimOf,
  askAdvantage,
  type BarAction,
  type BarRules,
  itemAction,
  type QuickUse,
} from "../../../kernel/config/index.ts";
import { plainAsKnown, UNARMED } from "../../../kernel/data/index.ts";
import { i18nText, isOneOf } from "../../../kernel/rules/index.ts";
import { localize } from "../../../kernel/utils/index.ts";
import { regainAction, spendAction } from "../actions/turns.ts";
import { attack, use, uses } from "../actions/use.ts";
import { CreatureModel, ownerOf } from "../data/actor/creature.ts";
import { unarmedWeapon, WeaponModel } from "../data/item/equipment.ts";
import { meansOfItem, type Usable, usableOf } from "../data/item/usable.ts";
import { DICE_RANGE } from "../data/parsing.ts";
import { canAct } from "../rules/ailments.ts";
import { planCheck } from "../rules/plan.ts";
import { ACTIONS } from "../rules/turn.ts";
import { checkOf, doesAnything, isHarmful, PLAIN } from "../rules/usage.ts";
import { askSwitches } from "./dialogs/check.ts";
import { dyingTools } from "./dialogs/dying.ts";
import { askToAid } from "./dialogs/index.ts";
import { readyItems, workOut } from "./sheets/uses.ts";

/** Terra Tokens, extra MP and what goes by one target are for the dialog. */
function askOnBar(form: Form, item: Usable): object {
  const means = meansOfItem(item);
  const { rows } = planCheck(plainAsKnown(ownerOf(item)), checkOf(means, PLAIN), means);
  const switched = item.isUnreadable ? {} : askSwitches(form, rows);
  const net = askAdvantage(form, i18nText("TM.Check.advantage"), DICE_RANGE.max);
  return { switched, advantage: Math.max(0, net), disadvantage: Math.max(0, -net) };
}

function actionOf(item: Usable): BarAction {
  const means = meansOfItem(item);
  const { mp, range, roll } = item.usage;
  const at = isHarmful(means) ? "foes" : range === 0 || !doesAnything(means) ? "self" : "friends";
  return {
    ...itemAction(item, workOut(item).numbers, mp ? i18nText("TM.Tag.mp", { mp }) : undefined),
    // Whom a potion is offered for would tell whether it heals or harms.
    aim: item.isUnreadable && roll !== "attack" ? undefined : { at, range },
    ...(roll && { ask: (form) => askOnBar(form, item) }),
  };
}

const itemOf = ({ user, key }: QuickUse<CreatureModel>): Usable =>
  key === UNARMED ? unarmedWeapon(user.parent) : usableOf(user.parent.items.get(key));

function aidTools(creature: CreatureModel): Tool[] {
  const isNeeded = knownActors(CreatureModel).some(
    ({ life, parent }) => life.state === "dying" && parent.hasPlayerOwner === creature.parent.hasPlayerOwner,
  );
  return isNeeded && canAct(creature.state())
    ? [{ label: localize("TM.Dying.aid"), icon: "kit-medical", use: (skip) => askToAid(creature, skip) }]
    : [];
}

export const barRules: BarRules<CreatureModel> = {
  actionsOf: (creature) => readyItems(creature).map(actionOf),
  async use(all, isPlanned) {
    const [first] = all;
    const items = all.map(itemOf);
    const order = { ...PLAIN, ...first.choices, ...aimOf(all), isPlanned };
    if (!(items[0] instanceof WeaponModel)) return use(items, order);
    return (await attack(items, order)).card;
  },
  canShareCard: (one) => uses.canShareCard(itemOf(one), { ...PLAIN, ...one.choices }),
  mark: (creature, kind, isSpent) => isOneOf(ACTIONS, kind) && (isSpent ? spendAction : regainAction)(creature, kind),
  countOf: ({ tokens }) => (tokens ? i18nText("TM.Party.tokens", { tokens }) : ""),
  toolsOf: (creature) => [...dyingTools(creature, !game.user.isGM), ...aidTools(creature)],
};
