import { askThen, type Form, ROLL } from "../../../../kernel/applications/index.ts";
import { knownActors, userTargets } from "../../../../kernel/canvas/index.ts";
import {
  actorsInWorld,
  areaOf,
  asTarget,
  current,
  type ItemModel,
  plain,
  plainAsKnown,
  plainAsSeen,
  type Target,
} from "../../../../kernel/data/index.ts";
import {
  Aiming,
  askWhichTarget,
  askWhomToHelp,
  knownTargets,
  listTargets,
  previewItem,
  previewUse,
  showDistances,
  unmeasured,
  warnOfStrayTargets,
} from "../../../../kernel/dialogs/index.ts";
import { percent } from "../../../../kernel/dice/index.ts";
import { reasonLine, ridersAgainst } from "../../../../kernel/engine/index.ts";
import { askToSpring } from "../../../../kernel/features/party/index.ts";
import { clamp, i18nText, isOneOf, LIMITS, type Text } from "../../../../kernel/rules/index.ts";
import { Transaction } from "../../../../kernel/transactions/index.ts";
import { localizedChoices, nameOf } from "../../../../kernel/utils/index.ts";
import { AMOUNTS, condition } from "../../actions/health.ts";
import { type Chance, enemyIn } from "../../actions/position.ts";
import { attack, orderOf, use, type UseOptions, uses } from "../../actions/use.ts";
import { ownerOf, TitanActorModel } from "../../data/actor/creature.ts";
import { SpellModel, type WeaponModel } from "../../data/item/items.ts";
import { meansFrom, type Usable } from "../../data/item/usable.ts";
import { chartOf } from "../../dice/rolls.ts";
import { attackRunes, damageWith, ridersOf, riderText, takesExtraMp } from "../../rules/amounts.ts";
import { BOOK } from "../../rules/book.ts";
import { isInVain, revivable } from "../../rules/casting.ts";
import type { TitanCreature } from "../../rules/creature.ts";
import { DISTRACTED_BONUS } from "../../rules/damage.ts";
import { rulesIn } from "../../rules/effects.ts";
import { joined } from "../../rules/formula.ts";
import { canImprint } from "../../rules/magic.ts";
import { CONDITIONS, LEVELLED } from "../../rules/state.ts";
import {
  isHelpful,
  isRune,
  reachOf,
  splitFor,
  type TitanMeans,
  type TitanUse,
  USUAL_CHOICES,
} from "../../rules/usage.ts";
import { isDistracted } from "../../rules/use-card.ts";
import { attacksIn, canOffhand, critOf, planAttack } from "../../rules/weapon-attack.ts";

/** The riders that count against any of the targets, as far as this user may know. */
function riderLines(
  user: TitanCreature,
  means: TitanMeans,
  choices: TitanUse["choices"],
  targets: readonly Target<TitanActorModel>[],
): Text[] {
  const riders = ridersOf(user, means, choices);
  const counted = [undefined, ...targets.map(({ model }) => plainAsSeen(model))].flatMap((other) =>
    ridersAgainst(BOOK, riders, { self: user, other, using: means.using }),
  );
  return riders
    .filter((_, index) => counted.includes(index))
    .map((rider) => {
      const amount = riderText(rider);
      return reasonLine({
        name: rider.name,
        amount: rider.kind === "critical" ? i18nText("TI.Attack.ifCritical", { amount }) : amount,
      });
    });
}

/** `provoker` is the enemy whose move has given a free attack. */
export function askToAttack(
  user: TitanActorModel,
  held: WeaponModel | undefined,
  skip: boolean,
  chance?: Chance,
): Promise<void> {
  const aiming = new Aiming(TitanActorModel);
  const canDistract = actorsInWorld(TitanActorModel).some(
    (ally) => ally.parent !== user.parent && ally.allows("distracts"),
  );
  return askThen({ ...ROLL, title: held?.name ?? i18nText("TI.Attack.unarmed"), skip }, (form) => {
    const provoker = enemyIn(chance);
    const model = current(user);
    const weapon = held && current(held);
    const attacker = plainAsKnown(model);
    const means = meansFrom(weapon ?? model);
    const offhand =
      canOffhand(attacker, means) &&
      form.check("offhand", i18nText("TI.Attack.offhand"), false, i18nText("TI.Action.minor"));
    const free =
      Boolean(attacker.state.turn.combat) && form.check("free", i18nText("TI.Attack.free"), Boolean(provoker));
    const inArea = weapon && aiming.ask(form, weapon);
    const marked = provoker
      ? [asTarget(provoker)]
      : inArea
        ? knownTargets(inArea.targets)
        : userTargets(TitanActorModel);
    const targets =
      weapon?.area.shape || attacksIn(attacker, means, { offhand, free }) > 1 ? marked : askWhichTarget(form, marked);
    const runes = attackRunes(attacker)
      .filter(({ item: { name, system } }) =>
        form.check(system.origin, name, false, i18nText("TI.Tag.mp", { mp: system.rune ?? 0 })),
      )
      .map((rune) => rulesIn(rune).origin);
    const world = uses.world(new Transaction());
    const isEngaged = targets.some((target) => isDistracted(world, attacker.id, world.creature(target)));
    const distracted = canDistract && form.check("distracted", i18nText("TI.Attack.distracted"), isEngaged);

    const choices = { offhand, free, runes, distracted: distracted === isEngaged ? null : distracted };
    const { dice, presence, each } = critOf(attacker, means.sources);
    if (!inArea) listTargets(form, provoker ? targets : unmeasured(model, targets));
    if (!inArea) warnOfStrayTargets(form, model, targets);
    // A throw's range is the GM's to set, and an enemy who provokes is struck as they leave.
    if (!inArea && !provoker)
      showDistances(form, model, weapon?.thrown && weapon.range === 1 ? null : (weapon?.range ?? 1), targets);
    previewUse(form, weapon, (transaction) => {
      uses.prepare(transaction, orderOf(weapon ?? model, { ...choices, targets, ...inArea }));
      if (weapon?.isUnreadable) return previewItem(form, weapon);
      const plan = planAttack(attacker, means, { ...USUAL_CHOICES, ...choices });
      const misses = 1 - clamp(presence + (distracted ? DISTRACTED_BONUS : 0), 0, 20) / 20;
      const crit =
        plan.mode === "enchanted" || plan.mode === "magic" || misses === 1
          ? []
          : [i18nText("TI.Attack.critChance", { chance: percent(1 - misses ** dice), each })];
      if (plan.dice) form.chart = chartOf(joined(plan), null);
      form.preview([
        plan.dice ? i18nText(`TI.ModeLine.${plan.mode}`) : i18nText("TI.Attack.flat", { amount: plan.flat }),
        ...crit,
        ...plan.reasons.map(reasonLine),
        ...riderLines(attacker, means, { ...USUAL_CHOICES, ...choices }, targets),
      ]);
    });
    return () => attack(weapon ?? model, { ...choices, targets, ...inArea });
  });
}

function askCasting(form: Form, spell: SpellModel): Omit<UseOptions, "targets"> {
  const caster = ownerOf(spell);
  const friends = caster.allows("sharesMp")
    ? knownActors(TitanActorModel).filter(({ parent }) => parent !== caster.parent && parent.hasPlayerOwner)
    : [];
  return {
    surroundings:
      Boolean(spell.surroundings) &&
      form.check("surroundings", i18nText("TI.Cast.surroundings", { needs: spell.surroundings })),
    extraMp: takesExtraMp(plain(caster), meansFrom(spell))
      ? form.integer("extraMp", i18nText("TI.Cast.extraMp"), AMOUNTS)
      : 0,
    extraSouls: spell.variable && spell.souls ? form.integer("extraSouls", i18nText("TI.Cast.extraSouls"), AMOUNTS) : 0,
    recast: spell.recastMp !== null && form.check("recast", i18nText("TI.Cast.recast", { mp: spell.recastMp })),
    imprint: canImprint(caster.state(), spell) && form.check("imprint", i18nText("TI.Cast.imprint")),
    chain:
      caster.allows("spellChain") &&
      form.check("chain", i18nText(`TI.Cast.Chain.${spell.action === "major" ? "major" : "minor"}`)),
    shareWith: friends.length ? form.pick("shareWith", i18nText("TI.Cast.shareWith"), friends, nameOf, "") : undefined,
  };
}

/** The dialog is never skipped where surroundings must be confirmed, or where the price would buy nothing. */
export function askToUse(item: Usable, skip: boolean, chance?: Chance): Promise<void> {
  const aiming = new Aiming(TitanActorModel);
  const means = meansFrom(item);
  return askThen(
    {
      title: item.name,
      icon: "wand-sparkles",
      confirm: i18nText("KERNEL.use"),
      skip: skip && !(item instanceof SpellModel && item.surroundings) && !isInVain(plain(ownerOf(item)), means),
    },
    (form) => {
      const chosen = enemyIn(chance);
      previewItem(form, item);
      const choices = item instanceof SpellModel && !isRune(means) ? askCasting(form, item) : {};
      // Whether a potion heals or harms is not for its dialog to tell.
      const seemsHelpful = item.isUnreadable || isHelpful(means);
      const inArea = aiming.ask(form, item, seemsHelpful);
      const aimed = chosen ? [asTarget(chosen)] : inArea ? knownTargets(inArea.targets) : userTargets(TitanActorModel);
      const marked = seemsHelpful && !inArea ? askWhomToHelp(form, ownerOf(item), aimed) : aimed;
      const targets =
        !item.self && reachOf(means) === 1
          ? askWhichTarget(
              form,
              item.special === "revive" ? marked.filter(({ model }) => revivable([plain(model)]).length) : marked,
            )
          : marked;
      if (!item.self && !inArea) {
        listTargets(form, unmeasured(ownerOf(item), targets));
        if (item.damage && !item.isUnreadable) warnOfStrayTargets(form, ownerOf(item), targets);
        showDistances(form, ownerOf(item), areaOf(item) ? null : item.range, targets);
      }
      const options = { ...choices, targets, ...inArea };
      previewUse(form, item, (transaction) => {
        const order = orderOf(item, options);
        if (!uses.prepare(transaction, order)[0]?.user || isRune(means) || item.isUnreadable) return;
        const user = plainAsKnown(ownerOf(item));
        const { reasons } = damageWith(user, means, order.choices, splitFor(user, means.damage));
        form.preview([...reasons.map(reasonLine), ...riderLines(user, means, order.choices, targets)]);
      });
      return () => use(item, options);
    },
  );
}

export const askToSpringTrap = (item: ItemModel, skip: boolean): Promise<void> =>
  askToSpring(TitanActorModel, item, skip, () => (aim) => use(item, aim));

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
