/** Attacks, spells, perks, consumables and traps. */
import type { Aim } from "../../../kernel/canvas/index.ts";
import { cardOf } from "../../../kernel/chat/index.ts";
import { asTarget, centreOfToken, measuresAt, type Target, tokensApart } from "../../../kernel/data/index.ts";
import { dealOut, sideOf, type Text } from "../../../kernel/rules/index.ts";
import { type Posting, TableUses, type TrapOptions, UseChatCard, type UseOrder } from "../../../kernel/table/index.ts";
import { action, type GrantedAttack, withCard } from "../../../kernel/transactions/index.ts";
import { CreatureModel, ownerOf } from "../data/actor/creature.ts";
import { unarmedWeapon, WeaponModel } from "../data/item/equipment.ts";
import { InjuryModel } from "../data/item/traits.ts";
import { meansOfItem, meansOfTrap, type Usable, usableOf } from "../data/item/usable.ts";
import { facing } from "../data/settings.ts";
import { type AttackData, attackOf, resultOn } from "../rules/attack-card.ts";
import { thresholdFor } from "../rules/hit.ts";
import { type AttackChoices, PLAIN, type TerraMeans } from "../rules/usage.ts";
import { steps, type TerraUse } from "../rules/use-steps.ts";
import { gameRules } from "./game-rules.ts";

export const uses = new TableUses<TerraUse, CreatureModel>({
  name: "terraMagia.use",
  kind: CreatureModel,
  rules: gameRules,
  steps,
  meansOf: (source) => meansOfItem(usableOf(source)),
  cardType: () => "strike",
  isTrap: ({ attacks }) => attacks.every(({ name }) => !name),
});

/** Where the GM has turned facing on, whether an attack comes from the side of a target's Damaged Eye. */
function isOnBlindSide(attacker: CreatureModel, target: CreatureModel): boolean {
  const eye = facing.get() ? target.itemsOf(InjuryModel).find(({ key }) => key === "eye") : undefined;
  const [from, to] = (eye && tokensApart(attacker, asTarget(target))) ?? [];
  if (!from || !to) return false;
  const measures = measuresAt(to);
  return sideOf(centreOfToken(to, measures), to.rotation, centreOfToken(from, measures)) === eye?.side;
}

export const blindSidesOf = (attacker: CreatureModel, targets: readonly Target<CreatureModel>[]): string[] =>
  targets.flatMap(({ model }) => (isOnBlindSide(attacker, model) ? model.parent.uuid : []));

export type UseOptions = AttackChoices & Aim<CreatureModel> & Posting<CreatureModel>;

/** One item, or one for each of several attackers. */
export function orderOf(
  items: Usable[],
  { targets, area, settle, aims, isPlanned, ...choices }: UseOptions,
): UseOrder<TerraUse, CreatureModel> {
  const dealt = aims ?? dealOut(items.length, targets);
  const blindSides = items.flatMap((item, index) =>
    item.parent.actor ? blindSidesOf(ownerOf(item), dealt[index] ?? []) : [],
  );
  return { sources: items, targets, area, settle, aims, isPlanned, choices: { ...choices, blindSides } };
}

const useItems = async (items: Usable[], options: UseOptions): Promise<ChatMessage> =>
  (await uses.use(orderOf(items, options))).card;

/** Casts a spell, or uses a perk or a consumable. A GM can use one that nobody holds. */
export const use = action("use", useItems);

/** Takes one weapon, or one for each of several attackers. */
export const attack = action("attack", async (weapons: Usable[], options: UseOptions) => {
  const { data, message } = cardOf(UseChatCard<AttackData>, await useItems(weapons, options));
  const results = data.rows.map((row) => {
    const { attackRoll } = attackOf(data, row);
    return { threshold: attackRoll && thresholdFor(attackRoll, row.armor), result: resultOn(data, row) };
  });
  return withCard(results, message);
});

/** Springs what a link or a plain chat roll describes. */
export const spring = (
  title: Text,
  usage: Partial<TerraMeans>,
  targets: Target<CreatureModel>[],
  options: TrapOptions = {},
): Promise<unknown> => uses.use({ sources: [meansOfTrap(title, usage)], targets, choices: PLAIN, ...options });

export function attackAsGranted(
  attacker: CreatureModel,
  item: string,
  target: Target<CreatureModel>,
  granted: GrantedAttack,
): Promise<unknown> {
  const weapons = attacker.itemsOf(WeaponModel).filter((one) => attacker.benefitsFrom(one));
  const weapon = weapons.find(({ id }) => id === item) ?? weapons[0] ?? unarmedWeapon(attacker.parent);
  return uses.use({ ...orderOf([weapon], { ...PLAIN, targets: [target] }), granted });
}
