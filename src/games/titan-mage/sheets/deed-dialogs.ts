import { previewOf } from "../../../kernel/chat/preview.ts";
import { plainText } from "../../../kernel/documents/prose.ts";
import { named, nameOf } from "../../../kernel/language.ts";
import { current } from "../../../kernel/models/model.ts";
import { percent } from "../../../kernel/rolls/odds-chart.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { clamp, isOneOf } from "../../../kernel/rules/values.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen, ROLL } from "../../../kernel/sheets/prompt.ts";
import { askWhichTarget, askWhomToHelp, listTargets } from "../../../kernel/sheets/targets.ts";
import { everyone, knownActors, targeted } from "../../../kernel/table/selection.ts";
import { attack, attackRunes, attacksIn, canOffhand, critOf, prepareSwing } from "../actions/attack.ts";
import { AMOUNTS, condition } from "../actions/health.ts";
import { isDistracted } from "../actions/rows.ts";
import {
  isHelpful,
  isInVain,
  isRune,
  prepareUse,
  reachOf,
  revivable,
  type Usable,
  type Using,
} from "../actions/use-plan.ts";
import { use } from "../actions/use.ts";
import { Adventurer, ownerOf } from "../models/adventurer.ts";
import { SpellItem, type Weapon } from "../models/items.ts";
import { chartOf } from "../rolls/rolls.ts";
import { DISTRACTED_BONUS } from "../rules/damage.ts";
import { joined } from "../rules/formula.ts";
import { canImprint } from "../rules/magic.ts";
import { CONDITIONS, LEVELLED } from "../rules/state.ts";

export function askToAttack(user: Adventurer, held: Weapon | undefined, skip: boolean): Promise<void> {
  const canDistract = everyone(Adventurer).some((ally) => ally.parent !== user.parent && ally.has("distractedStrike"));
  return askThen({ ...ROLL, title: held?.name ?? phrase("TI.Attack.unarmed"), skip }, (form) => {
    const [attacker, weapon] = [current(user), held && current(held)];
    const offhand =
      canOffhand(attacker, weapon) &&
      form.check("offhand", phrase("TI.Attack.offhand"), false, phrase("TI.Action.minor"));
    const free = Boolean(attacker.state().turn.combat) && form.check("free", phrase("TI.Attack.free"));
    const marked = targeted(Adventurer);
    const targets = attacksIn(attacker, { offhand, free }) > 1 ? marked : askWhichTarget(form, marked);
    const runes = attackRunes(attacker)
      .filter(({ id, name, rune = 0 }) => form.check(id, name, false, phrase("TI.Tag.mp", { mp: rune })))
      .map(({ id }) => id);
    const isEngaged = targets.some((target) => isDistracted(attacker.parent.uuid, target));
    const distracted = canDistract && form.check("distracted", phrase("TI.Attack.distracted"), isEngaged);

    const swing = { offhand, free, runes, distracted: distracted === isEngaged ? null : distracted };
    const { dice, presence, each } = critOf(attacker);
    listTargets(form, targets);
    previewOf(form, (transaction) => {
      const plan = prepareSwing(transaction, attacker, weapon, swing, targets);
      const misses = 1 - clamp(presence + (distracted ? DISTRACTED_BONUS : 0), 0, 20) / 20;
      const crit =
        plan.mode === "enchanted" || plan.mode === "magic"
          ? []
          : [phrase("TI.Attack.critChance", { chance: percent(1 - misses ** dice), each })];
      if (plan.dice) form.chart = chartOf(joined(plan), null);
      form.preview([
        plan.dice ? phrase(`TI.ModeLine.${plan.mode}`) : phrase("TI.Attack.flat", { amount: plan.flat }),
        ...crit,
        ...(plan.times > 1 ? [phrase("TI.Attack.twice")] : []),
      ]);
    });
    return () => attack((weapon ?? attacker).parent, { ...swing, targets: targets.map(({ parent }) => parent) });
  });
}

function askCasting(form: Form, spell: SpellItem): Using & { shareWith?: Actor | undefined } {
  const caster = ownerOf(spell);
  const friends = caster.has("magicOsmosis")
    ? knownActors(Adventurer).filter(({ parent }) => parent !== caster.parent && parent.hasPlayerOwner)
    : [];
  return {
    surroundings:
      Boolean(spell.surroundings) &&
      form.check("surroundings", phrase("TI.Cast.surroundings", { needs: spell.surroundings })),
    extraMp: spell.variable ? form.whole("extraMp", phrase("TI.Cast.extraMp"), AMOUNTS) : 0,
    extraSouls: spell.variable && spell.souls ? form.whole("extraSouls", phrase("TI.Cast.extraSouls"), AMOUNTS) : 0,
    recast: spell.recastMp !== null && form.check("recast", phrase("TI.Cast.recast", { mp: spell.recastMp })),
    imprint: canImprint(caster.state(), spell) && form.check("imprint", phrase("TI.Cast.imprint")),
    chain:
      caster.has("spellChain") &&
      form.check("chain", phrase(`TI.Cast.Chain.${spell.action === "major" ? "major" : "minor"}`)),
    shareWith: friends.length
      ? form.pick("shareWith", phrase("TI.Cast.shareWith"), friends, nameOf, "").parent
      : undefined,
  };
}

const PLAINLY: Using = { surroundings: false, extraMp: 0, extraSouls: 0, recast: false, imprint: false, chain: false };

/** The dialog is never skipped where surroundings must be confirmed, or where the price would buy nothing. */
export function askToUse(item: Usable, skip: boolean): Promise<void> {
  return askThen(
    {
      title: item.name,
      icon: "wand-sparkles",
      confirm: phrase("KERNEL.use"),
      skip: skip && !(item instanceof SpellItem && item.surroundings) && !isInVain(item),
    },
    (form) => {
      const text = plainText(item.description);
      if (text) form.note(text);
      const using = item instanceof SpellItem && !isRune(item) ? askCasting(form, item) : PLAINLY;
      const marked = isHelpful(item) ? askWhomToHelp(form, ownerOf(item), targeted(Adventurer)) : targeted(Adventurer);
      const targets =
        !item.self && reachOf(item) === 1
          ? askWhichTarget(form, item.special === "revive" ? revivable(marked) : marked)
          : marked;
      if (!item.self) listTargets(form, targets);
      previewOf(form, (transaction) => void prepareUse(transaction, item, using, targets));
      return () => use(item.parent, { ...using, targets: targets.map(({ parent }) => parent) });
    },
  );
}

export function askForCondition(adventurer: Adventurer): Promise<void> {
  return askThen(
    { title: phrase("TI.ItemField.condition"), icon: "disease", confirm: phrase("KERNEL.Card.apply") },
    (form) => {
      const key = form.select("condition", phrase("TI.ItemField.condition"), named(CONDITIONS, "TI.Condition"));
      const level = isOneOf(LEVELLED, key)
        ? form.whole("level", phrase("TI.ItemField.conditionLevel"), { min: 1, max: LIMITS.stat }, 1)
        : 1;
      form.preview([phrase(`TI.ConditionEffect.${key}`)]);
      return () => condition(adventurer.parent, key, level);
    },
  );
}
