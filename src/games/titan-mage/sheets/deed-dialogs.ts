import { plainText } from "../../../kernel/documents/prose.ts";
import { named } from "../../../kernel/language.ts";
import { previewOf } from "../../../kernel/outcomes/preview.ts";
import { nameOf } from "../../../kernel/outcomes/who.ts";
import { oddsChart, percent } from "../../../kernel/rolls/odds-chart.ts";
import { parseFormula } from "../../../kernel/rules/formula.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { distributionOf } from "../../../kernel/rules/odds.ts";
import { phrase } from "../../../kernel/rules/text.ts";
import { clamp, isOneOf } from "../../../kernel/rules/values.ts";
import type { Form } from "../../../kernel/sheets/form.ts";
import { askThen, ROLL } from "../../../kernel/sheets/prompt.ts";
import { askWhichTarget, askWhomToHelp, listTargets } from "../../../kernel/sheets/targets.ts";
import { knownActors, everyone, targeted } from "../../../kernel/table/selection.ts";
import { attack, attackRunes, attacksIn, canOffhand, critOf, prepareSwing } from "../actions/attack.ts";
import { AMOUNTS, condition } from "../actions/health.ts";
import { isDistracted } from "../actions/impact.ts";
import { isDose, isRune, payFor, revivable, type Usable, use, type Using } from "../actions/use.ts";
import { Adventurer, ownerOf } from "../models/adventurer.ts";
import { Gear, SpellItem, type Weapon } from "../models/items.ts";
import { DISTRACTED_BONUS } from "../rules/damage.ts";
import { joined, withTildes, WORDS } from "../rules/formula.ts";
import { canImprint } from "../rules/magic.ts";
import { CONDITIONS, LEVELLED } from "../rules/state.ts";

export function askToAttack(attacker: Adventurer, weapon: Weapon | undefined, skip: boolean): Promise<void> {
  const marked = targeted(Adventurer);
  const canDistract = everyone(Adventurer).some(
    (ally) => ally.parent !== attacker.parent && ally.has("distractedStrike"),
  );
  return askThen({ ...ROLL, title: weapon?.name ?? phrase("TI.Attack.unarmed"), skip }, (form) => {
    const offhand =
      canOffhand(attacker, weapon) &&
      form.check("offhand", phrase("TI.Attack.offhand"), false, phrase("TI.Action.minor"));
    const targets = attacksIn(attacker, offhand) > 1 ? marked : askWhichTarget(form, marked);
    const runes = attackRunes(attacker)
      .filter(({ id, name, rune = 0 }) => form.check(id, name, false, phrase("TI.Tag.mp", { mp: rune })))
      .map(({ id }) => id);
    const isEngaged = targets.some((target) => isDistracted(attacker.parent.uuid, target));
    const distracted = canDistract && form.check("distracted", phrase("TI.Attack.distracted"), isEngaged);
    const free = Boolean(attacker.state().turn.combat) && form.check("free", phrase("TI.Attack.free"));
    const swing = { offhand, free, runes, distracted: distracted === isEngaged ? null : distracted };
    const { dice, presence, each } = critOf(attacker);
    listTargets(form, targets);
    previewOf(form, (transaction) => {
      const plan = prepareSwing(transaction, attacker, weapon, swing);
      const misses = 1 - clamp(presence + (distracted ? DISTRACTED_BONUS : 0), 0, 20) / 20;
      const crit =
        plan.mode === "enchanted" || plan.mode === "magic"
          ? []
          : [phrase("TI.Attack.critChance", { chance: percent(1 - misses ** dice), each })];
      if (plan.dice)
        form.chart = {
          ...oddsChart(distributionOf(parseFormula(joined(plan), WORDS)), null),
          formula: withTildes(joined(plan)),
        };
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

/** A sourcery's surroundings must be confirmed, so its dialog is never skipped. */
export function askToUse(item: Usable, skip: boolean): Promise<void> {
  const isHelpful =
    !item.self &&
    !item.damage &&
    !item.condition &&
    Boolean(item.healing || item.special === "cleanse" || (item instanceof Gear && item.boon.lasts));
  return askThen(
    {
      title: item.name,
      icon: "wand-sparkles",
      confirm: phrase("KERNEL.use"),
      skip: skip && !(item instanceof SpellItem && item.surroundings),
    },
    (form) => {
      const text = plainText(item.description);
      if (text) form.note(text);
      const using = item instanceof SpellItem && !isRune(item) ? askCasting(form, item) : PLAINLY;
      const marked = isHelpful ? askWhomToHelp(form, ownerOf(item), targeted(Adventurer)) : targeted(Adventurer);
      const targets =
        item.special === "revive"
          ? askWhichTarget(form, revivable(marked))
          : isHelpful && isDose(item)
            ? askWhichTarget(form, marked)
            : marked;
      if (!item.self) listTargets(form, targets);
      previewOf(form, (transaction) => payFor(transaction, item, using));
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
