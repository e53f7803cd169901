import { askThen, type Form, ROLL } from "../../../../kernel/applications/api/index.ts";
import {
  askWhichOf,
  askWhichTarget,
  askWhomToHelp,
  listTargets,
  previewItem,
  previewOf,
} from "../../../../kernel/applications/dialogs/index.ts";
import { knownActors, userTargets } from "../../../../kernel/canvas/index.ts";
import { actorsInWorld, current, inflictsAny, type ItemModel } from "../../../../kernel/data/index.ts";
import { percent } from "../../../../kernel/dice/index.ts";
import { trapTargets } from "../../../../kernel/features/party/index.ts";
import { clamp, i18nText, isOneOf, LIMITS } from "../../../../kernel/rules/index.ts";
import { localizedChoices, nameOf } from "../../../../kernel/utils/index.ts";
import { useAlone } from "../../actions/hazard.ts";
import { AMOUNTS, condition } from "../../actions/health.ts";
import {
  isHelpful,
  isInVain,
  isRune,
  isUsable,
  prepareUse,
  reachOf,
  revivable,
  type Usable,
  type UseChoices,
} from "../../actions/plan-use.ts";
import { attack, attackRunes, attacksIn, canOffhand, critOf, prepareAttack } from "../../actions/roll-attack.ts";
import { isDistracted } from "../../actions/targets.ts";
import { use, type UseOptions } from "../../actions/use.ts";
import { ownerOf, TitanActorModel } from "../../data/actor/creature.ts";
import { SpellModel, WeaponModel } from "../../data/item/items.ts";
import { chartOf } from "../../dice/rolls.ts";
import { DISTRACTED_BONUS } from "../../rules/damage.ts";
import { joined } from "../../rules/formula.ts";
import { canImprint } from "../../rules/magic.ts";
import { CONDITIONS, LEVELLED } from "../../rules/state.ts";

export function askToAttack(user: TitanActorModel, held: WeaponModel | undefined, skip: boolean): Promise<void> {
  const canDistract = actorsInWorld(TitanActorModel).some(
    (ally) => ally.parent !== user.parent && ally.has("distractedStrike"),
  );
  return askThen({ ...ROLL, title: held?.name ?? i18nText("TI.Attack.unarmed"), skip }, (form) => {
    const [attacker, weapon] = [current(user), held && current(held)];
    const offhand =
      canOffhand(attacker, weapon) &&
      form.check("offhand", i18nText("TI.Attack.offhand"), false, i18nText("TI.Action.minor"));
    const free = Boolean(attacker.state().turn.combat) && form.check("free", i18nText("TI.Attack.free"));
    const marked = userTargets(TitanActorModel);
    const targets = attacksIn(attacker, { offhand, free }) > 1 ? marked : askWhichTarget(form, marked);
    const runes = attackRunes(attacker)
      .filter(({ id, name, rune = 0 }) => form.check(id, name, false, i18nText("TI.Tag.mp", { mp: rune })))
      .map(({ id }) => id);
    const isEngaged = targets.some(({ model }) => isDistracted(attacker.parent.uuid, model));
    const distracted = canDistract && form.check("distracted", i18nText("TI.Attack.distracted"), isEngaged);

    const choices = { offhand, free, runes, distracted: distracted === isEngaged ? null : distracted };
    const { dice, presence, each } = critOf(attacker);
    listTargets(form, targets);
    previewOf(form, (transaction) => {
      const plan = prepareAttack(transaction, attacker, weapon, choices, targets);
      const misses = 1 - clamp(presence + (distracted ? DISTRACTED_BONUS : 0), 0, 20) / 20;
      const crit =
        plan.mode === "enchanted" || plan.mode === "magic"
          ? []
          : [i18nText("TI.Attack.critChance", { chance: percent(1 - misses ** dice), each })];
      if (plan.dice) form.chart = chartOf(joined(plan), null);
      form.preview([
        plan.dice ? i18nText(`TI.ModeLine.${plan.mode}`) : i18nText("TI.Attack.flat", { amount: plan.flat }),
        ...crit,
        ...(plan.times > 1 ? [i18nText("TI.Attack.twice")] : []),
      ]);
    });
    return () => attack(weapon ?? attacker, { ...choices, targets });
  });
}

function askCasting(form: Form, spell: SpellModel): Omit<UseOptions, "targets"> {
  const caster = ownerOf(spell);
  const friends = caster.has("magicOsmosis")
    ? knownActors(TitanActorModel).filter(({ parent }) => parent !== caster.parent && parent.hasPlayerOwner)
    : [];
  return {
    surroundings:
      Boolean(spell.surroundings) &&
      form.check("surroundings", i18nText("TI.Cast.surroundings", { needs: spell.surroundings })),
    extraMp: spell.variable ? form.integer("extraMp", i18nText("TI.Cast.extraMp"), AMOUNTS) : 0,
    extraSouls: spell.variable && spell.souls ? form.integer("extraSouls", i18nText("TI.Cast.extraSouls"), AMOUNTS) : 0,
    recast: spell.recastMp !== null && form.check("recast", i18nText("TI.Cast.recast", { mp: spell.recastMp })),
    imprint: canImprint(caster.state(), spell) && form.check("imprint", i18nText("TI.Cast.imprint")),
    chain:
      caster.has("spellChain") &&
      form.check("chain", i18nText(`TI.Cast.Chain.${spell.action === "major" ? "major" : "minor"}`)),
    shareWith: friends.length ? form.pick("shareWith", i18nText("TI.Cast.shareWith"), friends, nameOf, "") : undefined,
  };
}

const USUAL_CHOICES: UseChoices = {
  surroundings: false,
  extraMp: 0,
  extraSouls: 0,
  recast: false,
  imprint: false,
  chain: false,
};

/** The dialog is never skipped where surroundings must be confirmed, or where the price would buy nothing. */
export function askToUse(item: Usable, skip: boolean): Promise<void> {
  return askThen(
    {
      title: item.name,
      icon: "wand-sparkles",
      confirm: i18nText("KERNEL.use"),
      skip: skip && !(item instanceof SpellModel && item.surroundings) && !isInVain(item),
    },
    (form) => {
      previewItem(form, item);
      const choices = item instanceof SpellModel && !isRune(item) ? askCasting(form, item) : USUAL_CHOICES;
      const aimed = userTargets(TitanActorModel);
      const marked = isHelpful(item) ? askWhomToHelp(form, ownerOf(item), aimed) : aimed;
      const targets =
        !item.self && reachOf(item) === 1
          ? askWhichTarget(form, item.special === "revive" ? revivable(marked) : marked)
          : marked;
      if (!item.self) listTargets(form, targets);
      previewOf(form, (transaction) => void prepareUse(transaction, item, choices, targets));
      return () => use(item, { ...choices, targets });
    },
  );
}

/** A GM springs an item that nobody holds. */
export function askToUseAlone(item: Usable | WeaponModel, skip: boolean): Promise<void> {
  return askThen({ ...ROLL, confirm: i18nText("KERNEL.use"), title: item.name, skip }, (form) => {
    const targets = askWhichOf(form, trapTargets(TitanActorModel));
    previewItem(form, item);
    return () => useAlone(item, targets);
  });
}

export const worksAlone = (item: ItemModel): item is Usable | WeaponModel =>
  item instanceof WeaponModel ||
  (isUsable(item) && Boolean(item.damage || item.healing || item.condition || inflictsAny(item.inflicts)));

export function askForCondition(creature: TitanActorModel): Promise<void> {
  return askThen(
    { title: i18nText("TI.Item.FIELDS.condition.label"), icon: "disease", confirm: i18nText("KERNEL.Card.apply") },
    (form) => {
      const key = form.select(
        "condition",
        i18nText("TI.Item.FIELDS.condition.label"),
        localizedChoices(CONDITIONS, "TI.Condition"),
      );
      const level = isOneOf(LEVELLED, key)
        ? form.integer("level", i18nText("TI.Item.FIELDS.conditionLevel.label"), { min: 1, max: LIMITS.stat }, 1)
        : 1;
      form.preview([i18nText(`TI.ConditionEffect.${key}`)]);
      return () => condition(creature, key, level);
    },
  );
}
