/** Reads actors into the plain data that a forecast plays with. */
import type { PreparedFight } from "../../../kernel/config/index.ts";
import { type ActorModel, ItemModel, PhysicalModel } from "../../../kernel/data/index.ts";
import { type Reading, readSides, suppliesOf } from "../../../kernel/features/forecast/index.ts";
import { isOneOf, parseStored, passes, playFight, recordOf } from "../../../kernel/rules/index.ts";
import { creatureOf, type TitanActorModel } from "../data/actor/creature.ts";
import { guardOf } from "../data/actor/figures.ts";
import { FeatureModel, GearModel, SpellModel, WeaponModel, WoundModel } from "../data/item/items.ts";
import { STATS } from "../rules/character.ts";
import { joined, readFormula } from "../rules/formula.ts";
import { requireKnowable } from "../rules/magic.ts";
import { LEVELLED } from "../rules/state.ts";
import { tactics, type TitanAbility, type TitanFighter } from "../rules/tactics.ts";
import { NEW_TURN } from "../rules/turn.ts";
import { isRune, isUsable, type Usable } from "./plan-use.ts";
import { attacksIn, canOffhand, critOf } from "./roll-attack.ts";

const PLAIN = { spell: null, gate: "", healing: null, save: null, condition: null } as const;

/** With no weapon in hand, an attack deals 1. */
function attacksOf(creature: TitanActorModel): TitanAbility[] {
  const weapons = creature.inHand.filter((item) => item instanceof WeaponModel);
  const attackWith = (weapon: WeaponModel | undefined, offhand: boolean): TitanAbility => {
    const { dice, flat } = readFormula(weapon?.damage ?? "1", creature.scope);
    const hits = attacksIn(creature, { offhand, free: false });
    return {
      ...PLAIN,
      ...suppliesOf(weapon, creature.itemsOf(PhysicalModel)),
      action: offhand ? "minor" : "major",
      damage: { dice: parseStored(dice || "0"), flat: offhand ? 0 : flat, mode: offhand ? "offhand" : "weapon", hits },
    };
  };
  return [
    ...(weapons.length ? weapons : [undefined]).map((weapon) => attackWith(weapon, false)),
    ...weapons.filter((weapon) => canOffhand(creature, weapon)).map((weapon) => attackWith(weapon, true)),
  ];
}

/** Consumables are kept, and a spell that needs the right surroundings may not find them. */
function isPlayed(creature: TitanActorModel, item: Usable): boolean {
  if (item instanceof GearModel || isRune(item) || !item.action || !(item.damage || item.healing)) return false;
  if (item.damage && item.self) return false;
  if (!(item instanceof SpellModel)) return true;
  return !item.surroundings && (!creature.kind.isCharacter || passes(() => requireKnowable(item, creature)));
}

function abilityOf(creature: TitanActorModel, item: Usable): TitanAbility {
  const scope = { ...creature.scope, extra: 0 };
  const { dice, flat } = readFormula(item.damage, scope);
  const { id, name, gate, save, condition, conditionLevel, damageKind: mode, hits } = item;
  const action = item.action || "major";
  const supplies = suppliesOf(item, [], item instanceof FeatureModel ? item.uses : null);
  return {
    ...supplies,
    catches: item.mostTargets ?? supplies.catches,
    action,
    spell:
      item instanceof SpellModel
        ? { id, name, action, magic: item.magic, level: item.level, mp: item.mp, recastMp: null, souls: item.souls }
        : null,
    gate,
    damage: item.damage ? { dice: parseStored(dice || "0"), flat, mode, hits } : null,
    healing: item.damage
      ? null
      : { formula: parseStored(joined(readFormula(item.healing, scope))), isForSelf: item.self },
    save: save.stat ? { ...save, stat: save.stat } : null,
    condition: isOneOf(LEVELLED, condition) ? { key: condition, level: conditionLevel } : null,
  };
}

export function prepareFight(party: ActorModel[], foes: ActorModel[]): PreparedFight {
  const { fighters, leftOut } = readSides(party, foes, (model): Reading<TitanFighter> => {
    const creature = creatureOf(model);
    const usables = creature.itemsOf(ItemModel).filter(isUsable);
    const played = usables.filter((item) => isPlayed(creature, item));
    const fighter = {
      state: { ...creature.state(), turn: { ...NEW_TURN, combat: "forecast" }, casts: [] },
      abilities: [...attacksOf(creature), ...played.map((item) => abilityOf(creature, item))],
      guard: guardOf(creature),
      stats: recordOf(STATS, (stat) => creature.stats[stat].total),
      crit: critOf(creature),
      limits: creature.limits,
      wounds: creature.itemsOf(WoundModel).map(({ key }) => key),
    };
    return [fighter, usables.filter((item) => item.action && !played.includes(item))];
  });
  return { fighters, leftOut, play: (dice) => playFight(tactics, fighters, dice) };
}
