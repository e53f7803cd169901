/** The colours of icons, and which one a document gets. */

/** Damage, healing, harm and the games repeat the stylesheet's dark theme, so that an icon matches its numbers. */
export const TINTS = {
  neutral: "#dbe6ee",

  fire: "#ff8a4c",
  water: "#5ab8ff",
  air: "#a5e3f0",
  electricity: "#ffd84d",
  radiation: "#b8f04a",
  stabbing: "#e3c9a8",
  slashing: "#c9d6e2",
  crushing: "#d0b0d8",
  physical: "#c9d6e2",
  pure: "#f4efe2",
  magic: "#b79bff",
  poison: "#b5d94c",
  healing: "#5fe08e",
  harm: "#ff7189",

  armor: "#8fb4e8",
  gear: "#d6b98c",
  potion: "#f291d4",

  "terra-magia": "#3fe0d4",
  "titan-mage": "#e9b964",
  magitech: "#d9a6ff",
  terrin: "#e2c98a",

  // Titan Mage's magic systems
  caller: "#ffd98a",
  harvester: "#c58cf5",
  naturalist: "#9bd66b",
  runecast: "#ff9f6e",
  whisperer: "#7fd8f5",

  // Titan Mage's classes
  assassin: "#e08fd0",
  mercenary: "#f59563",
  scholar: "#94a9ff",
  tactician: "#66d6c0",
};

const TINT_OF_TYPE = {
  armor: "armor",
  gear: "gear",
  injury: "harm",
  effect: "harm",
  trap: "harm",
  magitechEffect: "harm",
  titanEffect: "magic",
  spell: "magic",
  magitechCatalyst: "magic",
  magitechFlaw: "harm",
  magitechSpell: "magic",
  magitechWeapon: "physical",
  terrinFormula: "potion",
  terrinManifestation: "magic",
  titanArmor: "armor",
  titanGear: "gear",
  titanPotion: "potion",
  titanShield: "armor",
  titanWeapon: "physical",
  titanWound: "harm",
};

/** Schools and aspects are free text, and only some of them name a colour. */
const elementOf = ({ school, aspect }) =>
  [school, aspect].map((text) => text?.toLowerCase()).find((name) => Object.hasOwn(TINTS, name));

/** What an item does says more than what it is, so a grenade is fire before it is gear. */
export function tintOf({ type, system = {} }) {
  if (system.healing) return "healing";
  return system.damageType ?? system.magic ?? system.class ?? elementOf(system) ?? TINT_OF_TYPE[type];
}
