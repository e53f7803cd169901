/** The suggestions that a new character can start from. They are ours, and bind nobody. */
import { iconPath, packId, packUuid } from "../../../../kernel/utils/index.ts";
import type { Stat } from "../../rules/stats.ts";

interface Calling {
  img: string;
  /** The most wanted first. */
  stats: Stat[];
  skills: string[];
  /** The ids of its perks, spells and equipment in the compendiums. */
  perks: string[];
  spells: string[];
  equipment: string[];
}

export const CALLINGS: Record<string, Calling> = {
  fighter: {
    img: iconPath("terra-magia/crossed-swords"),
    stats: ["power", "endurance", "swiftness", "intuition", "influence", "logic"],
    skills: ["athletics", "block", "stamina", "dodge", "poise"],
    perks: ["weaponDrill", "shieldWall", "rallyingShout"],
    spells: [],
    equipment: ["dockersSabre", "chainweaveCoat", "foldingBuckler", "traumaPatch"],
  },
  scout: {
    img: iconPath("terra-magia/crossbow"),
    stats: ["swiftness", "intuition", "endurance", "power", "logic", "influence"],
    skills: ["sneak", "dodge", "awareness", "gymnastics", "stamina"],
    perks: ["steadyHands", "lightStep", "markQuarry"],
    spells: [],
    equipment: ["huntingCrossbow", "bootKnife", "courierLeathers", "traumaPatch"],
  },
  engineer: {
    img: iconPath("terra-magia/tinker"),
    stats: ["logic", "swiftness", "endurance", "intuition", "power", "influence"],
    skills: ["techUse", "investigation", "dodge", "break", "stamina"],
    perks: ["benchHand", "overclock"],
    spells: ["staticSnare"],
    equipment: ["rivetGun", "courierLeathers", "machinistsRoll", "flashCharge"],
  },
  mage: {
    img: iconPath("terra-magia/fire-spell-cast"),
    stats: ["logic", "intuition", "endurance", "swiftness", "influence", "power"],
    skills: ["mentalFortitude", "dodge", "investigation", "awareness", "persuasion"],
    perks: [],
    spells: ["emberDart", "scaldingFan", "stoneSkin"],
    equipment: ["focusStaff", "courierLeathers", "manaCell"],
  },
  medic: {
    img: iconPath("terra-magia/medical-pack"),
    stats: ["intuition", "logic", "endurance", "swiftness", "power", "influence"],
    skills: ["medicine", "empathy", "dodge", "stamina", "awareness"],
    perks: ["fieldSurgeon"],
    spells: ["knitWounds", "waterJet"],
    equipment: ["pocketPistol", "chainweaveCoat", "traumaPatch", "clottingFoam"],
  },
  envoy: {
    img: iconPath("terra-magia/conversation"),
    stats: ["influence", "swiftness", "endurance", "intuition", "logic", "power"],
    skills: ["persuasion", "deception", "dodge", "performance", "empathy"],
    perks: ["silverTongue", "rallyingShout"],
    spells: ["dazzle"],
    equipment: ["duellingFoil", "linedSuit", "traumaPatch"],
  },
};

export const suggestedUuids = (calling: Calling, ...packs: ("perks" | "spells" | "equipment")[]): string[] =>
  packs.flatMap((pack) => calling[pack].map((id) => packUuid(pack, "Item", packId(id))));

export const PORTRAITS = [
  iconPath("terra-magia/woman-elf-face"),
  iconPath("gear/beard"),
  iconPath("harm/oni"),
  iconPath("fire/devil-mask"),
  iconPath("electricity/monkey"),
  iconPath("gear/gorilla"),
  iconPath("air/eagle-head"),
  iconPath("magic/owl"),
  iconPath("armor/visored-helm"),
  iconPath("radiation/gas-mask"),
];
