/** Terra Magia's steps of a use. */
import {
  atDegrees,
  bareState,
  change,
  consume,
  creatureIn,
  exceptionIn,
  exceptionReading,
  healsUser,
  heldBy,
  type Impact,
  inflictedBy,
  madeEffect,
  namesInFormulas,
  type OwnUse,
  type RolledUse,
  type RowVerdict,
  ruleName,
  spendCharge,
  summon,
  type Use,
  type UseSteps,
  type UseTypes,
} from "../../../kernel/engine/index.ts";
import {
  type ActorRef,
  changed,
  dealOut,
  type Dice,
  type Duration,
  i18nText,
  memoized,
  publicLine,
  refuse,
  requireEnough,
} from "../../../kernel/rules/index.ts";
import { addedToDamage, costOf, damageFormula, notationFor, ridersOf } from "./amounts.ts";
import {
  type Attack,
  type AttackData,
  attackingOn,
  attackOf,
  degreesOn,
  effectsOnRow,
  healingOf,
  hitOn,
  landsOn,
  mainType,
  partsOf,
  resistedAs,
  resultOn,
  ridersOnRow,
  type RolledAttack,
  type Row,
  severityOn,
} from "./attack-card.ts";
import { BOOK, EXCEPTIONS, ruled } from "./book.ts";
import { armInjuryIn, type TerraCreature, type TerraItem } from "./creature.ts";
import { familiesOf } from "./damage-types.ts";
import { cure, requireAble, takeAction, type TerraWorld } from "./engine.ts";
import type { AttackRoll } from "./hit.ts";
import { ruleFor } from "./intents.ts";
import { armorAgainst, type Attacking, bonusAgainst, diceAgainst, targetReading } from "./matchup.ts";
import { amountText, totalOn } from "./modifiers.ts";
import { checkReading, throwCheck, withSpareD4s } from "./plan.ts";
import { defend, responses, rollRemaining } from "./responses.ts";
import { changePool, poolName } from "./state.ts";
import { buyAdvantage } from "./tokens.ts";
import {
  type AttackChoices,
  attackingWith,
  type AttackPlan,
  dealsFire,
  doesAnything,
  helpsOneTarget,
  isHarmful,
  planAttack,
  POOL_NAMES,
  propertiesOf,
  saveOf,
  type TerraMeans,
  type Usage,
} from "./usage.ts";

export interface TerraUse extends UseTypes {
  creature: TerraCreature;
  means: TerraMeans;
  choices: AttackChoices;
  /** `extraDice` are those that each target alone adds. */
  rolled: Pick<Attack, "attackRoll" | "damage" | "healing"> & { extraDice: number[] };
  card: AttackData;
}

const NOBODY: ActorRef = { uuid: "", name: "" };

export function requireHands(
  { items }: TerraCreature,
  { name, twoHanded }: Pick<TerraItem, "name" | "twoHanded">,
): void {
  const injury = twoHanded && armInjuryIn(items);
  if (injury) refuse("TM.Refused.twoHanded", { name, injury: injury.name });
}

function pay(world: TerraWorld, { user, means, choices, casting, isFree }: OwnUse<TerraUse>): void {
  const { mp, rows } = costOf(user, means, choices);
  const { name, toll, tollSeverity, action, actions } = means;
  const { quantity, uses } = heldBy(user, means.id) ?? {};
  requireAble(user);
  requireHands(user, means);
  if (quantity === 0) refuse("KERNEL.Refused.tooFew", { name, held: 0 });
  if (uses && uses.spent >= uses.max)
    refuse("TM.Refused.noUses", { name, rest: i18nText(`TM.Rest.Kind.${uses.rest}`) });
  if (uses) world.editItem(user, means.id, { "uses.spent": uses.spent + 1 });
  spendCharge(world, user, means);
  if (means.type === "gear") consume(world, user, means);
  requireEnough(poolName("mp"), user.state.mp.value, mp, user.who);
  for (const row of rows)
    world.addFacts(user, i18nText("KERNEL.Rule.line", { rule: row.name, line: amountText("cost", row.value) }));
  if (mp) change(world, user, (state) => changePool(state, "mp", -mp));
  if (choices.boost) change(world, user, buyAdvantage);
  if (toll) change(world, user, ruleFor({ kind: "ailment", ailment: toll, by: tollSeverity }));
  if (casting)
    change(world, user, (state) => changed(state, { sustained: [...state.sustained, { id: casting, name }] }));
  if (!isFree) takeAction(world, user, action, action === "major" ? actions : 1);
}

function rollToHit(dice: Dice, plan: AttackPlan, kind: AttackRoll["kind"]): RolledAttack {
  const { net, threshold, penetration, reasons, occasion, shift, openings } = plan;
  const thrown = withSpareD4s(
    dice,
    throwCheck(dice, plan),
    plan.extraDice.map((extra) => net + extra),
  );
  const rolled: RolledAttack = { kind, dice: thrown, base: threshold ?? 0, penetration, reasons, occasion };
  if (shift) rolled.shift = shift;
  if (openings) rolled.openings = openings;
  return rolled;
}

/** A trap makes an attack roll, but no check. */
function roll(dice: Dice, { user, means, targets, choices }: Use<TerraUse>): TerraUse["rolled"] {
  const kind = user || means.roll === "attack" ? means.roll : "";
  const plan = kind ? planAttack(user, means, targets, choices) : undefined;
  const harm = damageFormula(user, means, choices);
  const help = means.healing && notationFor(user, means.healing, choices.extraMp);
  const direct = means.direct || (user !== null && ruled(user.state, "ignoresVp", means.sources) > 0);
  const reasons = addedToDamage(user, means).map(({ name, value }) => ({ name, amount: amountText("damage", value) }));
  const type = mainType(harm, means.damageType);
  const doused = choices.water && dealsFire(means);
  const toUser = healsUser(means.heals, isHarmful(means));
  return {
    extraDice: plan?.extraDice ?? [],
    attackRoll: plan && kind ? rollToHit(dice, plan, kind) : null,
    damage: harm
      ? {
          formula: harm,
          faces: dice.roll(atDegrees(harm), { kind: "amount", type }),
          type,
          doused,
          direct,
          ...(reasons.length > 0 && { reasons }),
        }
      : null,
    healing: help
      ? {
          formula: help,
          faces: dice.roll(atDegrees(help), { kind: "amount", type: "healing" }),
          pool: means.healingPool,
          ...(toUser && { toUser }),
        }
      : null,
  };
}

function rowFor(
  world: TerraWorld,
  target: TerraCreature,
  attacking: Attacking,
  { attackRoll }: Attack,
  place: Pick<Row, "attack" | "extraDice">,
): Row {
  const occasion = attackRoll?.kind === "attack" ? attackRoll.occasion : undefined;
  if (occasion) world.record.relyOn(target, targetReading(attacking, occasion));
  const added = occasion && bonusAgainst(attacking, target, occasion);
  const armor = armorAgainst(attacking, target);
  const row = {
    who: target.who,
    ...place,
    armor,
    targetRolls: {},
    override: null,
    scale: 1,
    adjust: 0,
    applied: false,
  };
  return added?.edges.length ? { ...row, ...added } : row;
}

const durationOf = ({ rounds }: Usage, casting: string): Duration => ({
  value: rounds,
  unit: casting ? "none" : "rounds",
});

const namesIn = memoized(({ damage, healing }: Usage): string => namesInFormulas(POOL_NAMES.names, [damage, healing]));

/** A spell's own modifiers become an effect with its name and picture. */
function attackFor(world: TerraWorld, { user, means, casting, rolled }: RolledUse<TerraUse>): Attack {
  const { attackRoll, damage, healing } = rolled;
  const effects = inflictedBy(world, means);
  const modifiers = means.grants.map((row) => ({ ...row, from: 1 }));
  if (modifiers.length)
    effects.unshift(madeEffect<TerraCreature>(world.rules, means, { modifiers, duration: durationOf(means, casting) }));
  if (user) world.record.relyOn(user, { of: "able" });
  if (user && attackRoll?.occasion) world.record.relyOn(user, checkReading(attackRoll.occasion));
  if (user && namesIn(means))
    for (const of of ["formula", "scope"]) world.record.relyOn(user, { of, key: namesIn(means) });
  const { value, name } = exceptionIn(BOOK, user?.state ?? bareState(means.table), "glancingPercent", means.sources);
  const by = user && name ? ruleName(user, name) : undefined;
  if (user && name) world.record.relyOn(user, exceptionReading("glancingPercent"));
  return {
    ...(value !== EXCEPTIONS.glancingPercent.book && { glance: { value, by } }),
    who: user?.who ?? NOBODY,
    name: user ? means.name : "",
    properties: propertiesOf(means),
    attackRoll,
    damage,
    healing,
    ailment: means.ailment ? { key: means.ailment, severity: means.severity } : null,
    effects,
    casting: casting || undefined,
  };
}

function card(world: TerraWorld, uses: RolledUse<TerraUse>[]): AttackData {
  const { user, means, casting } = uses[0] ?? refuse("KERNEL.Refused.nothingChosen");
  const { name, img } = means;
  const attacks = uses.map((use) => attackFor(world, use));
  if (user && means.summons)
    summon(world, creatureIn(world, user.who), means.summons, {
      name,
      img,
      duration: durationOf(means, casting),
      casting,
    });
  return {
    title: means.title ?? name,
    img,
    text: user && means.type !== "weapon" ? means.text : "",
    attacks,
    rows: uses.flatMap((use, attack) =>
      use.targets.flatMap((target, place) => {
        const own = attacks[attack];
        return own
          ? rowFor(world, target, attackingWith(use.means, use.user), own, {
              attack,
              extraDice: use.rolled.extraDice[place] ?? 0,
            })
          : [];
      }),
    ),
    save: saveOf(means),
    cures: means.cures,
    single: (user !== null && helpsOneTarget(means)) || undefined,
  };
}

/** A new target's own state counts, in place of that of the one whom the roll was made against. */
function addedRow(world: TerraWorld, data: AttackData, attack: number, target: TerraCreature): Row {
  const own = data.attacks[attack] ?? refuse("KERNEL.Refused.notACard");
  const { attackRoll, who } = own;
  const attacking = attackingOn(data, attack, world.find(who.uuid));
  const dice =
    attackRoll?.kind === "attack" && attackRoll.occasion ? diceAgainst(attacking, target, attackRoll.occasion) : [];
  return rowFor(world, target, attacking, own, {
    attack,
    extraDice: totalOn(dice, "incoming") - (attackRoll?.openings ?? 0),
  });
}

function withTargets(world: TerraWorld, data: AttackData, targets: TerraCreature[]): AttackData {
  const { attacks, rows } = data;
  const added = dealOut(rows.length ? 1 : attacks.length, targets).flatMap((own, dealt) =>
    own.map((target, place) =>
      addedRow(world, data, rows.length ? (rows.length + place) % attacks.length : dealt, target),
    ),
  );
  const completed = attacks.map((attack, index) => {
    const { attackRoll } = attack;
    if (!attackRoll) return attack;
    const nets = added.flatMap((row) => (row.attack === index ? attackRoll.dice.net + row.extraDice : []));
    return { ...attack, attackRoll: { ...attackRoll, dice: withSpareD4s(world.dice, attackRoll.dice, nets) } };
  });
  return { ...data, attacks: completed, rows: [...rows, ...added] };
}

function resolve(world: TerraWorld, data: AttackData, row: Row): Impact<TerraCreature> | null {
  const target = creatureIn(world, row.who);
  const attack = attackOf(data, row);
  const { who, name, healing, ailment, casting } = attack;
  if (!landsOn(data, row)) {
    world.addFacts(target, publicLine("TM.Fact.unaffected"));
    return null;
  }
  const hit = hitOn(data, row, target, world.find(who.uuid));
  return {
    by: name ? who : null,
    hits: hit ? [ruleFor({ kind: "hit", ...hit })] : [],
    healing: healing && ruleFor({ kind: "heal", amounts: healingOf(data, row) }),
    toUser: healing?.toUser ?? false,
    rest() {
      if (ailment) change(world, target, ruleFor({ kind: "ailment", ailment: ailment.key, by: severityOn(data, row) }));
      const injuries = data.cures ? target.items.filter(({ type }) => type === "injury") : [];
      const cured = injuries.find(({ id }) => id === row.injury) ?? injuries[0];
      if (cured) cure(world, target, cured);
    },
    effects: effectsOnRow(data, row),
    casting,
  };
}

const bringsAnything = ({ damage, healing, ailment, effects }: Attack): boolean =>
  Boolean(damage ?? healing ?? ailment ?? effects.length);

function verdict(data: AttackData, row: Row): RowVerdict {
  const { who, name, attackRoll, damage, ailment } = attackOf(data, row);
  const degrees = degreesOn(data, row);
  return {
    by: name ? who : null,
    part: row.attack,
    lands: landsOn(data, row),
    isHarmful: Boolean(damage ?? data.save ?? (attackRoll?.kind === "attack" || (ailment?.severity ?? 0) > 0)),
    degrees,
    damageTypes: damage
      ? partsOf(damage, ridersOnRow(data, row, "damage"), degrees).flatMap(({ type }) => familiesOf(type))
      : [],
    using: resultOn(data, row) === "glancing" ? ["glancing"] : [],
  };
}

export const steps: UseSteps<TerraUse> = {
  riders: ({ user, means, choices }) => ridersOf(user, means, choices),
  extraMp: ({ extraMp = 0 }) => extraMp,
  verdict,
  aim: ({ user, means, targets, hasArea }) =>
    user && !targets.length && !hasArea && doesAnything(means) && !isHarmful(means) ? [user] : targets,
  pay,
  roll,
  card,
  isSustained: ({ sustained }) => sustained,
  // What one does to oneself with nothing left to decide needs no Apply.
  isSettled: ({ rows }, { who }, { user, means }) =>
    rows.length === 1 && who.uuid === user?.id && !means.roll && !means.cures && !isHarmful(means),
  withTargets,
  takesTargets: ({ attacks, cures }) => cures || attacks.some((attack) => attack.attackRoll ?? bringsAnything(attack)),
  hasEffect: (data, row) => (data.cures || bringsAnything(attackOf(data, row))) && landsOn(data, row),
  awaitsTarget: ({ save, attacks }) =>
    Boolean(save) ||
    attacks.some(({ attackRoll, ailment, effects }) => attackRoll ?? ailment ?? effects.some(resistedAs)),
  responses,
  defend,
  isLeftToTable: ({ cures }, _row, { items }) => cures && items.filter(({ type }) => type === "injury").length > 1,
  canShareCard: ({ means }) =>
    means.roll === "attack" && !(means.hasArea || means.sustained || means.summons || means.cures || saveOf(means)),
  respond: (world, data, row) => rollRemaining(world.dice, data, row, creatureIn(world, row.who)),
  resolve,
};
