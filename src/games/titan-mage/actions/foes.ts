/** What each role of foe has in Titan Mage. All of it is ours. */
import type { FoeRules } from "../../../kernel/config/index.ts";
import { ItemModel, mayHave } from "../../../kernel/data/index.ts";
import type { Manner } from "../../../kernel/engine/index.ts";
import { averageOf, recordOf, type Role } from "../../../kernel/rules/index.ts";
import { iconPath, type ItemData, localize } from "../../../kernel/utils/index.ts";
import { creatureOf } from "../data/actor/creature.ts";
import { MAX_LEVEL, STATS } from "../rules/character.ts";
import { rankOf } from "../rules/downtime.ts";
import { damageOf, edgeAt, healthAt, hitAt, levelModifiers, shellsAt } from "../rules/foes.ts";
import { joined, readFormula } from "../rules/formula.ts";

interface Pattern {
  img: string;
  manner: Manner;
  /** At level 1, in the order of `STATS`. */
  stats: number[];
  system?: object;
  /** `hit` is the average of its usual hit. */
  items(hit: number): ItemData[];
}

const item = (type: string, key: string, img: string, system: object): ItemData => ({
  type,
  name: localize(`KERNEL.Foe.Item.${key}`),
  img,
  system,
});

const weapon = (key: string, img: string, hit: number, range = 1): ItemData =>
  item("titanWeapon", key, img, { damage: damageOf(hit), range, natural: true, equipped: true });

const moreDamage = (key: string, img: string, hit: number, condition: object): ItemData =>
  item("titanFeature", key, img, {
    modifiers: [{ kind: "damage", value: Math.max(1, Math.round(hit / 3)), if: [condition] }],
  });

const enraged = (hit: number): ItemData =>
  moreDamage("enraged", iconPath("harm/enrage"), hit, { of: "self", test: "healthBelow", value: "50" });

const blast = (hit: number, damageKind: string): object => ({
  action: "major",
  damage: damageOf(1.3 * hit),
  damageKind,
  save: { stat: "reflex", halves: true },
  recharge: { kind: "die", value: 5 },
});

const PATTERNS: Record<Role, Pattern> = {
  brute: {
    img: iconPath("harm/brute"),
    manner: "closesIn",
    stats: [2, 0, 0, 0],
    items: (hit) => [weapon("heavyBlow", iconPath("crushing/flat-hammer"), hit), enraged(hit)],
  },
  archer: {
    img: iconPath("stabbing/bowman"),
    manner: "keepsDistance",
    stats: [0, 2, 0, 0],
    items: (hit) => [
      weapon("shot", iconPath("stabbing/crossbow"), hit, 8),
      moreDamage("steadyAim", iconPath("stabbing/bullseye"), hit, { of: "other", test: "allyBeside" }),
    ],
  },
  caster: {
    img: iconPath("magic/wizard-face"),
    manner: "keepsDistance",
    stats: [0, 0, 0, 2],
    items: (hit) => [
      weapon("bolt", iconPath("fire/fire-ray"), hit, 6),
      item("titanFeature", "blast", iconPath("fire/fire-wave"), {
        ...blast(hit, "magic"),
        range: 6,
        area: { shape: "burst", size: 1 },
      }),
      item("titanFeature", "backlash", iconPath("fire/burning-embers"), {
        triggers: [
          { on: "drops", then: [{ do: "damage", to: "foes", within: 1, type: "magic", formula: damageOf(hit) }] },
        ],
      }),
    ],
  },
  swarm: {
    img: iconPath("poison/goblin-head"),
    manner: "huntsWeakest",
    stats: [0, 1, 0, 0],
    system: { size: "small" },
    items: (hit) => [
      weapon("bite", iconPath("stabbing/fangs"), hit),
      item("titanFeature", "huddle", iconPath("poison/pincers"), {
        modifiers: [{ kind: "defense", value: Math.round(hit), if: [{ of: "self", test: "allyBeside" }] }],
      }),
    ],
  },
  boss: {
    img: iconPath("electricity/crowned-skull"),
    manner: "closesIn",
    stats: [3, 2, 1, 1],
    system: { turns: 2 },
    items: (hit) => [
      weapon("mightyBlow", iconPath("slashing/sword-clash"), hit),
      item("titanFeature", "sweep", iconPath("crushing/wave-strike"), {
        ...blast(hit, "pure"),
        area: { shape: "cone", size: 3 },
      }),
      enraged(hit),
    ],
  },
};

export const foeRules: FoeRules = {
  actorType: "titanFoe",
  traitType: "titanFeature",
  highestLevel: MAX_LEVEL,
  make(role, level) {
    const pattern = PATTERNS[role];
    return {
      img: pattern.img,
      system: {
        manner: pattern.manner,
        hp: { base: healthAt(role, level) },
        stats: recordOf(STATS, (stat) => ({ value: (pattern.stats[STATS.indexOf(stat)] ?? 0) + edgeAt(level) })),
        ...pattern.system,
      },
      items: pattern.items(hitAt(role, level)),
    };
  },
  modifiersAt(foe, maximums, from, to) {
    const scope = { ...creatureOf(foe).scope, level: from, extra: 0, extraMp: 0 };
    const damages = foe.itemsOf(ItemModel).flatMap((one) => mayHave<{ damage: string }>(one).damage ?? []);
    const hits = damages.map((damage) => averageOf(joined(readFormula(damage, scope))));
    return levelModifiers(maximums, Math.max(0, ...hits), from, to);
  },
  valuesAt: (level) => ({ difficulty: rankOf(level) }),
  moneyAt: shellsAt,
};
