/** Reads actors into the plain data that a forecast plays with. */
import type { PreparedFight } from "../../../kernel/config/index.ts";
import { type ActorModel, ItemModel, PhysicalModel } from "../../../kernel/data/index.ts";
import { type Reading, readSides, suppliesOf } from "../../../kernel/features/forecast/index.ts";
import { bestOf, parseStored, playFight, present, recordOf } from "../../../kernel/rules/index.ts";
import { toRollFormula } from "../../../kernel/dice/index.ts";
import { type CreatureModel, creatureOf } from "../data/actor/creature.ts";
import { GearModel, unarmedWeapon, WeaponModel } from "../data/item/equipment.ts";
import { PerkModel } from "../data/item/traits.ts";
import { DICE_NAMES } from "../data/settings.ts";
import { mainType } from "../dice/damage-roll.ts";
import { type Check, planCheck } from "../dice/plan.ts";
import { chance, THRESHOLDS } from "../rules/check.ts";
import { DAMAGE_TYPES } from "../rules/damage.ts";
import { AILMENTS } from "../rules/state.ts";
import { type CheckDice, type Profile, tactics, type TerraAbility, type TerraFighter } from "../rules/tactics.ts";
import { NEW_TURN } from "../rules/turn.ts";
import { resistOf } from "./ailments.ts";
import { deathCheckOf, firstAidOf } from "./dying.ts";
import {
  damageFormula,
  defenceOf,
  isUsable,
  PLAIN,
  planAttack,
  saveCheckOf,
  saveOf,
  type Usable,
} from "./plan-attack.ts";

/** Consumables are kept, and what needs two hands stays packed for someone who has the use of one. */
function isPlayed(creature: CreatureModel, item: Usable): boolean {
  const { damage, healing, healingPool, action } = item.usage;
  if (item instanceof GearModel || (action !== "major" && action !== "minor")) return false;
  if (item instanceof WeaponModel && (!item.quantity || (item.twoHanded && creature.armInjury))) return false;
  return Boolean(damage || (healing && healingPool === "hp"));
}

function abilityOf(creature: CreatureModel, item: Usable): TerraAbility {
  const { usage } = item;
  const plan = usage.roll && planAttack(item, [], PLAIN);
  const damage = damageFormula(item, PLAIN);
  const uses = item instanceof PerkModel && item.uses.max ? Math.max(0, item.uses.max - item.uses.spent) : null;
  return {
    ...suppliesOf(item, creature.itemsOf(PhysicalModel), uses),
    action: usage.action === "minor" ? "minor" : "major",
    actions: usage.action === "major" ? usage.actions : 1,
    mp: usage.mp,
    toll: usage.toll ? { key: usage.toll, severity: usage.tollSeverity } : null,
    roll: plan
      ? {
          kind: usage.roll === "attack" ? "attack" : "check",
          bonus: plan.bonus,
          net: plan.net,
          base: plan.threshold ?? 0,
          penetration: plan.penetration,
          occasion: plan.occasion,
        }
      : null,
    save: saveOf(usage),
    damage: damage
      ? { formula: parseStored(damage), type: mainType(damage, usage.damageType), isMixed: damage.includes("[") }
      : null,
    ailment: usage.ailment && usage.severity > 0 ? { key: usage.ailment, severity: usage.severity } : null,
    healing: damage ? null : parseStored(toRollFormula(usage.healing, DICE_NAMES, creature.scope)),
  };
}

function profileOf(creature: CreatureModel, saveSkills: string[]): Profile {
  const diceOf = (check: Check): CheckDice => {
    const { bonus, net, shift } = planCheck(creature, check);
    return { bonus, net, shift };
  };
  const [block, dodge] = [diceOf(defenceOf("block")), diceOf(defenceOf("dodge"))];
  const better =
    bestOf([dodge, block], ({ bonus, net, shift }) => chance(bonus, net, THRESHOLDS.average + shift)) ?? dodge;
  return {
    armor: creature.armorRating,
    initiative: creature.stats.swiftness.total + creature.stats.intuition.total,
    tieBreakers: creature.tieBreakers(),
    openings: creature.sources().filter(({ modifiers }) => modifiers.some(({ kind }) => kind === "incoming")),
    susceptibilities: recordOf(["", ...DAMAGE_TYPES], (type) => creature.susceptibilityTo(type)),
    defences: { physical: better, energy: creature.canBlockEnergy ? better : dodge },
    saves: recordOf(saveSkills, (skill) => diceOf(saveCheckOf({ skill, threshold: 0 }))),
    resists: recordOf(AILMENTS, (ailment) => diceOf(resistOf(ailment))),
    death: diceOf(deathCheckOf(creature)),
    firstAid: diceOf(firstAidOf()),
  };
}

const usablesOf = (model: ActorModel): Usable[] => model.itemsOf(ItemModel).filter(isUsable);

export function prepareFight(party: ActorModel[], foes: ActorModel[]): PreparedFight {
  const saveSkills = [...new Set(present([...party, ...foes].flatMap(usablesOf).map(({ usage }) => usage.saveSkill)))];
  const { fighters, leftOut } = readSides(party, foes, (model): Reading<TerraFighter> => {
    const creature = creatureOf(model);
    const played = usablesOf(creature).filter((item) => isPlayed(creature, item));
    const unarmed = played.some((item) => item instanceof WeaponModel) ? [] : [unarmedWeapon(creature.parent)];
    const fighter = {
      state: { ...creature.state(), turn: { ...NEW_TURN, combat: "forecast" } },
      abilities: [...played, ...unarmed].map((item) => abilityOf(creature, item)),
      profile: profileOf(creature, saveSkills),
    };
    return [fighter, usablesOf(creature).filter((item) => !played.includes(item))];
  });
  return { fighters, leftOut, play: (dice) => playFight(tactics, fighters, dice) };
}
