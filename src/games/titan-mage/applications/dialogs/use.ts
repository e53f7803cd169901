import { askThen, type Form, ROLL } from "../../../../kernel/applications/index.ts";
import { knownActors, userTargets } from "../../../../kernel/canvas/index.ts";
import { actorsInWorld, areaOf, asTarget, current } from "../../../../kernel/data/index.ts";
import {
  Aiming,
  askWhichOf,
  askWhichTarget,
  askWhomToHelp,
  knownTargets,
  listTargets,
  previewItem,
  previewOf,
  showDistances,
} from "../../../../kernel/dialogs/index.ts";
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
  prepareUse,
  reachOf,
  revivable,
  type Usable,
  type UseChoices,
} from "../../actions/plan-use.ts";
import { type Chance, enemyIn } from "../../actions/position.ts";
import { attack, attackRunes, attacksIn, canOffhand, critOf, prepareAttack } from "../../actions/roll-attack.ts";
import { isDistracted } from "../../actions/targets.ts";
import { use, type UseOptions } from "../../actions/use.ts";
import { ownerOf, TitanActorModel } from "../../data/actor/creature.ts";
import { SpellModel, type WeaponModel } from "../../data/item/items.ts";
import { chartOf } from "../../dice/rolls.ts";
import { DISTRACTED_BONUS } from "../../rules/damage.ts";
import { joined } from "../../rules/formula.ts";
import { canImprint } from "../../rules/magic.ts";
import { CONDITIONS, LEVELLED } from "../../rules/state.ts";

/** `provoker` is the enemy whose move has given a free attack. */
export function askToAttack(
  user: TitanActorModel,
  held: WeaponModel | undefined,
  skip: boolean,
  chance?: Chance,
): Promise<void> {
  const aiming = new Aiming(TitanActorModel);
  const canDistract = actorsInWorld(TitanActorModel).some(
    (ally) => ally.parent !== user.parent && ally.has("distractedStrike"),
  );
  return askThen({ ...ROLL, title: held?.name ?? i18nText("TI.Attack.unarmed"), skip }, (form) => {
    const provoker = enemyIn(chance);
    const [attacker, weapon] = [current(user), held && current(held)];
    const offhand =
      canOffhand(attacker, weapon) &&
      form.check("offhand", i18nText("TI.Attack.offhand"), false, i18nText("TI.Action.minor"));
    const free =
      Boolean(attacker.state().turn.combat) && form.check("free", i18nText("TI.Attack.free"), Boolean(provoker));
    const inArea = weapon && aiming.ask(form, weapon);
    const marked = provoker
      ? [asTarget(provoker)]
      : inArea
        ? knownTargets(inArea.targets)
        : userTargets(TitanActorModel);
    const targets =
      weapon?.area.shape || attacksIn(attacker, { offhand, free }) > 1 ? marked : askWhichTarget(form, marked);
    const runes = attackRunes(attacker)
      .filter(({ id, name, rune = 0 }) => form.check(id, name, false, i18nText("TI.Tag.mp", { mp: rune })))
      .map(({ id }) => id);
    const isEngaged = targets.some(({ model }) => isDistracted(attacker.parent.uuid, model));
    const distracted = canDistract && form.check("distracted", i18nText("TI.Attack.distracted"), isEngaged);

    const choices = { offhand, free, runes, distracted: distracted === isEngaged ? null : distracted };
    const { dice, presence, each } = critOf(attacker);
    if (!inArea) listTargets(form, targets);
    // A throw's range is the GM's to set, and an enemy who provokes is struck as they leave.
    if (!inArea && !provoker)
      showDistances(form, attacker, weapon?.thrown && weapon.range === 1 ? null : (weapon?.range ?? 1), targets);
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
    return () => attack(weapon ?? attacker, { ...choices, targets, ...inArea });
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
export function askToUse(item: Usable, skip: boolean, chance?: Chance): Promise<void> {
  const aiming = new Aiming(TitanActorModel);
  return askThen(
    {
      title: item.name,
      icon: "wand-sparkles",
      confirm: i18nText("KERNEL.use"),
      skip: skip && !(item instanceof SpellModel && item.surroundings) && !isInVain(item),
    },
    (form) => {
      const chosen = enemyIn(chance);
      previewItem(form, item);
      const choices = item instanceof SpellModel && !isRune(item) ? askCasting(form, item) : USUAL_CHOICES;
      const inArea = aiming.ask(form, item, isHelpful(item));
      const aimed = chosen ? [asTarget(chosen)] : inArea ? knownTargets(inArea.targets) : userTargets(TitanActorModel);
      const marked = isHelpful(item) && !inArea ? askWhomToHelp(form, ownerOf(item), aimed) : aimed;
      const targets =
        !item.self && reachOf(item) === 1
          ? askWhichTarget(form, item.special === "revive" ? revivable(marked) : marked)
          : marked;
      if (!item.self && !inArea) {
        listTargets(form, targets);
        showDistances(form, ownerOf(item), areaOf(item) ? null : item.range, targets);
      }
      previewOf(form, (transaction) => void prepareUse(transaction, item, choices, targets));
      return () => use(item, { ...choices, targets, ...inArea });
    },
  );
}

/** A GM springs an item that nobody holds. */
export function askToUseAlone(item: Usable | WeaponModel, skip: boolean): Promise<void> {
  const aiming = new Aiming(TitanActorModel);
  return askThen({ ...ROLL, confirm: i18nText("KERNEL.use"), title: item.name, skip }, (form) => {
    const aim = aiming.ask(form, item) ?? { targets: askWhichOf(form, trapTargets(TitanActorModel)) };
    previewItem(form, item);
    return () => useAlone(item, aim);
  });
}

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
