import type { CellReader, Column, ImportKind } from "../../../kernel/config/index.ts";
import {
  fieldColumn,
  givenColumn,
  isNothing,
  itemImport,
  nameColumn,
  pictureColumn,
  proseColumn,
  reachColumns,
  readWord,
  withinBounds,
} from "../../../kernel/features/import/index.ts";
import {
  addedTerm,
  catchRefusal,
  findChoice,
  group,
  i18nText,
  initialOf,
  isOneOf,
  LIMITS,
  normalize,
  oneLine,
  present,
  range,
  readInteger,
  Refusal,
  refuse,
  slug,
  takeWord,
} from "../../../kernel/rules/index.ts";
import { catalogue, iconPath, localize, localizedChoices, localizeText } from "../../../kernel/utils/index.ts";
import { NpcModel } from "../data/actor/creature.ts";
import { describeModifier } from "../data/item/describe.ts";
import { ArmorModel, GearModel, ModModel, WeaponModel } from "../data/item/equipment.ts";
import { MODIFIER_FIELDS } from "../data/item/fields.ts";
import { AbilityModel, PerkModel, SpellModel } from "../data/item/traits.ts";
import { skillName, skillOptions, skills } from "../data/settings.ts";
import { DAMAGE_TYPES } from "../rules/damage-types.ts";
import { isPlainRow, KINDS, type Modifier, ROLL_KINDS, TYPE_KINDS, USES, WHENS } from "../rules/modifiers.ts";
import { poolName, POOLS, type State } from "../rules/state.ts";
import { MAX_RANK, statName, STATS } from "../rules/stats.ts";

const entriesIn = (cell: string): string[] =>
  cell
    .split(/[;,\n]/)
    .map(normalize)
    .filter((entry) => slug(entry) && !isNothing(entry));

const SHORT_KINDS: Record<string, Modifier["kind"]> = { die: "dice", d4: "dice", ap: "penetration", ar: "armor" };

const resistedTypes = (): Record<string, string> =>
  localizedChoices(["physical", "energy", ...DAMAGE_TYPES], "TM.DamageType");

/** Whether a field of a modifier means anything for its kind. */
function modifierShows({ kind }: Modifier, field: string): boolean {
  if (field === "kind") return true;
  if (isOneOf(TYPE_KINDS, kind)) return field === "type";
  if (kind === "stat") return field === "value" || field === "stat";
  return field === "value" || (field !== "type" && isOneOf(ROLL_KINDS, kind));
}

/** Reads "+1 die sneak", "+2 damage" or "resist fire", with the words in any order. */
function readModifier(entry: string, usual?: Modifier["kind"]): Modifier {
  const row: Partial<Omit<Modifier, "if">> = {};
  const vocabulary = {
    kind: localizedChoices(
      KINDS.filter((kind) => kind !== "maximum"),
      "TM.Modifier.Kind",
    ),
    stat: localizedChoices(STATS, "TM.Stat"),
    skill: skillOptions(),
    use: localizedChoices(USES, "TM.Modifier.Use"),
    type: resistedTypes(),
    when: localizedChoices(WHENS, "TM.Modifier.WhenShort"),
  };
  const rest = entry
    .replace(/([+-]) /, "$1")
    .split(" ")
    .filter((word) => !/^(on|to)$/i.test(word));
  while (rest.length) {
    const meanings = [2, 1].flatMap((length) =>
      Object.entries(vocabulary).map(([field, options]) => ({
        field,
        length,
        key: findChoice<string>(rest.slice(0, length).join(" "), options),
      })),
    );
    const word = rest[0] ?? "";
    const found = /^[+-]?\d+$/.test(word)
      ? { field: "value", length: 1, key: readInteger(word, entry, { min: -LIMITS.stat, max: LIMITS.stat }) }
      : (meanings.find(({ key }) => key) ?? { field: "kind", length: 1, key: SHORT_KINDS[slug(word)] });
    if (found.key === undefined || found.field in row) refuse("TM.Refused.modifier", { text: entry, word });
    Object.assign(row, { [found.field]: found.key });
    rest.splice(0, found.length);
  }
  const { kind = usual ?? refuse("TM.Refused.modifier", { text: entry, word: entry }) } = row;
  const modifier: Modifier = { ...(initialOf(group(MODIFIER_FIELDS)) as Modifier), ...row, kind };
  const stray = Object.entries(row).find(([field]) => !modifierShows(modifier, field));
  return stray ? refuse("TM.Refused.modifier", { text: entry, word: stray[1] }) : modifier;
}

function writeModifier(modifier: Modifier): string {
  const fields = (["value", "kind", "stat", "skill", "use", "type", "when"] as const).filter(
    (field) => modifierShows(modifier, field) && !["", "always"].includes(String(modifier[field])),
  );
  return fields
    .map((field) => (field === "value" ? addedTerm(modifier.value).replaceAll(" ", "") || "0" : modifier[field]))
    .join(" ");
}

function readResistance(entry: string, reader: CellReader): { kind: string; type: string }[] {
  const read = catchRefusal(() => readModifier(entry, "resist"));
  if (!(read instanceof Refusal))
    return isOneOf(TYPE_KINDS, read.kind)
      ? [{ kind: read.kind, type: read.type }]
      : refuse("TM.Refused.modifier", { text: entry, word: read.kind });
  const [kind = "resist", words] = takeWord(entry.split(" "), localizedChoices(TYPE_KINDS, "TM.Modifier.Kind"));
  const type = readWord(words.join(" ").replace(/^(to|and) /i, ""), "resistance", resistedTypes(), reader);
  return type ? [{ kind, type }] : [];
}

/** "fire; weak water; immune radiation". A type alone is resisted. */
const resistancesColumn = (): Column => ({
  path: "system.resistances",
  names: [localize("TM.Actor.FIELDS.resistances.label"), "resistances", "resist", "resists"],
  isList: true,
  read: (cell, reader) => entriesIn(cell).flatMap((entry) => readResistance(entry, reader)),
  show: (rows) => (rows as Modifier[]).map(({ kind, type }) => `${kind} ${type}`.trim()).join("; "),
});

const WEAPONS = 4;
const prefixOf = (index: number): string => (index ? `item${index + 1}` : "item");

/** The first weapon's headings may have a 1 after them, and the others' have their number. */
function weaponColumns(index: number): Column[] {
  const prefix = prefixOf(index);
  const columns = [
    { ...nameColumn(`${prefix}.name`), names: [localize("TYPES.Item.weapon"), localize("TM.Import.attack")] },
    ...["damage", "damageType", "ap", "stat", "ranged"].map((path) =>
      fieldColumn(WeaponModel, path, { prefix: `${prefix}.system` }),
    ),
    ...reachColumns(WeaponModel, `${prefix}.system`).slice(0, 1),
  ];
  return columns.map((column) => {
    const numbered = column.names.flatMap((name) => [
      `${name} ${index + 1}`,
      `${localize("TYPES.Item.weapon")} ${index + 1} ${name}`,
    ]);
    return { ...column, names: index ? numbered : [...column.names, ...numbered] };
  });
}

const modifierColumn = (path: "modifiers" | "grants"): Column => ({
  path: `system.${path}`,
  names: [localize(`TM.Item.FIELDS.${path}.label`), path],
  isList: true,
  read: (cell) => entriesIn(cell).map((entry) => readModifier(entry)),
  show: (modifiers) => (modifiers as Modifier[]).map((modifier) => localizeText(describeModifier(modifier))).join("; "),
  write: (modifiers) => (modifiers as Modifier[]).filter(isPlainRow).map(writeModifier).join("; "),
});

const RANKS = { min: 0, max: MAX_RANK };

const skillsColumn = (): Column => ({
  path: "system.skills",
  names: [localize("TM.Setting.skills"), "skills"],
  show: (ranks) =>
    Object.entries(ranks as State["skills"])
      .flatMap(([key, { rank }]) => (rank ? `${localizeText(skillName(key))} ${rank}` : []))
      .join("; "),
  parts: skills().map(({ key, name }) => ({
    path: `system.skills.${key}.rank`,
    names: [localizeText(name)],
    show: (rank) => oneLine(rank ?? 0),
  })),
  isList: true,
  read: (cell, reader) =>
    Object.fromEntries([
      // A skill that an earlier import gave, and this one does not, goes.
      ...skills().map(({ key }) => [key, { rank: 0 }] as const),
      ...entriesIn(cell).flatMap((entry) => {
        const [, name = "", rank = "1"] = /^(.*?):? ?([+-]?\d+)?$/.exec(entry) ?? [];
        if (!name) refuse("KERNEL.Refused.empty", { label: i18nText("TM.Check.skill") });
        const key = readWord(name, "skill", skillOptions(), reader);
        return key ? [[key, { rank: withinBounds(Number(rank), skillName(key), RANKS, reader) }] as const] : [];
      }),
    ]),
});

const POOL_NAMES = { hp: ["hit points", "health"], vp: ["vitality"], mp: ["mana"] };

function foes(spells: Item[]): ImportKind {
  const field = (path: string, name: string, options?: Parameters<typeof fieldColumn>[2]): Column => {
    const column = fieldColumn(NpcModel, path, options);
    return { ...column, names: [name, ...column.names] };
  };
  return {
    documentName: "Actor",
    type: "npc",
    columns: [
      nameColumn(),
      fieldColumn(NpcModel, "level"),
      fieldColumn(NpcModel, "role"),
      ...STATS.map((stat) => field(`stats.${stat}.value`, localizeText(statName(stat)))),
      ...POOLS.map((pool) => field(`${pool}.base`, localizeText(poolName(pool)), { aliases: POOL_NAMES[pool] })),
      field("ar.natural", localize("TM.Item.FIELDS.ar.label"), { aliases: ["armor rating"] }),
      fieldColumn(NpcModel, "size"),
      field("speed.base", localize("TM.Import.speed"), { measure: "metres" }),
      fieldColumn(NpcModel, "manner"),
      fieldColumn(NpcModel, "gold", { measure: "money" }),
      skillsColumn(),
      resistancesColumn(),
      givenColumn(localize("TM.List.spell.heading"), spells),
      ...range(WEAPONS).flatMap(weaponColumns),
      proseColumn("biography"),
      pictureColumn(),
    ],
    example: {
      name: localize("TM.Import.foe"),
      "system.stats.power.value": "3",
      "system.hp.base": "6",
      "system.vp.base": "4",
      "system.skills": "Dodge 1; Sneak 2",
      "item.name": localize("TM.Import.weapon"),
      "item.system.damage": "1d6",
    },
    slots: range(WEAPONS).map((index) => ({
      prefix: prefixOf(index),
      mark: index ? `weapon${index + 1}` : "weapon",
      blank: {
        name: present([localize("TM.Import.attack"), index && index + 1]).join(" "),
        type: "weapon",
        img: iconPath(WeaponModel.icon),
        system: { equipped: true },
      },
    })),
  };
}

export async function imports(): Promise<ImportKind[]> {
  const always = { ...modifierColumn("modifiers"), isShortForm: true };
  const granted = modifierColumn("grants");
  const example = (type: string, values: Record<string, string>): Record<string, string> => ({
    name: localize(`TM.Import.${type}`),
    ...Object.fromEntries(Object.entries(values).map(([path, value]) => [`system.${path}`, value])),
  });
  return [
    itemImport(
      "weapon",
      WeaponModel,
      example("weapon", { damage: "1d6 + Power/2", damageType: "Slashing", ap: "1", stat: "Power", price: "300" }),
      [always],
    ),
    itemImport(
      "armor",
      ArmorModel,
      example("armor", { ar: "2", price: "1,200", modifiers: "resist fire; -1 die sneak" }),
      [always],
    ),
    itemImport(
      "gear",
      GearModel,
      example("gear", { price: "40", consumable: "yes", action: "Minor", healing: "1d6", healingPool: "VP" }),
      [always, granted],
    ),
    itemImport("mod", ModModel, example("mod", { price: "100", modifiers: "+1 damage; +1 AP" }), [always]),
    itemImport("perk", PerkModel, example("perk", { tier: "1", modifiers: "+1 die awareness" }), [always, granted]),
    itemImport(
      "spell",
      SpellModel,
      example("spell", { mp: "3", roll: "Attack", stat: "Logic", damage: "2d6", damageType: "Fire" }),
      [granted],
    ),
    itemImport("ability", AbilityModel, example("ability", { damage: "2d6", damageType: "Fire", saveSkill: "Dodge" }), [
      granted,
    ]),
    foes(await catalogue(["spell", "ability", "perk"])),
  ];
}
