/** What each role of foe has in Terra Magia. All of it is ours. */
import type { FoeRules } from "../../../kernel/config/index.ts";
import { ItemModel, plain } from "../../../kernel/data/index.ts";
import { atDegrees, type Manner } from "../../../kernel/engine/index.ts";
import { averageOf, diceFor, recordOf, type Role } from "../../../kernel/rules/index.ts";
import { iconPath, type ItemData, localize } from "../../../kernel/utils/index.ts";
import { creatureOf } from "../data/actor/creature.ts";
import { isUsable, meansOfItem } from "../data/item/usable.ts";
import { notationFor } from "../rules/amounts.ts";
import { edgeAt, goldAt, healthAt, HIGHEST_FOE, hitAt, levelModifiers } from "../rules/foes.ts";
import { STATS } from "../rules/stats.ts";

interface Pattern {
  img: string;
  manner: Manner;
  /** At level 1, in the order of `STATS`. */
  stats: number[];
  defence: string;
  system?: object;
  /** `hit` is the average of its usual hit, and `edge` what its stats have gained. */
  items(hit: number, edge: number): ItemData[];
}

const item = (type: string, key: string, img: string, system: object): ItemData => ({
  type,
  name: localize(`KERNEL.Foe.Item.${key}`),
  img,
  system,
});

/** With no price, it stays with the body. */
const weapon = (key: string, img: string, system: object): ItemData =>
  item("weapon", key, img, { equipped: true, ...system });

/** It keeps a round short where there are many turns. */
const twoActions = (): ItemData =>
  item("perk", "twoActions", iconPath("backup"), { modifiers: [{ kind: "major", value: -1 }] });

const besideAnAlly = (key: string, img: string): ItemData =>
  item("perk", key, img, {
    modifiers: [{ kind: "dice", value: 1, use: "attack", if: [{ of: "other", test: "allyBeside" }] }],
  });

const enraged = (hit: number): ItemData =>
  item("perk", "enraged", iconPath("harm/enrage"), {
    modifiers: [{ kind: "damage", value: Math.round(hit / 3), if: [{ of: "self", test: "healthBelow", value: "50" }] }],
  });

const blast = (hit: number, edge: number, damageType: string): object => ({
  damage: diceFor(1.3 * hit, 6),
  damageType,
  saveSkill: "dodge",
  saveThreshold: 15 + edge,
  saveEffect: "half",
  recharge: { kind: "die", value: 5 },
});

const PATTERNS: Record<Role, Pattern> = {
  brute: {
    img: iconPath("harm/brute"),
    manner: "closesIn",
    stats: [5, 2, 4, 1, 1, 2],
    defence: "block",
    items: (hit) => [
      weapon("heavyBlow", iconPath("crushing/flat-hammer"), { damage: diceFor(hit, 8), damageType: "crushing" }),
      enraged(hit),
    ],
  },
  archer: {
    img: iconPath("stabbing/bowman"),
    manner: "keepsDistance",
    stats: [2, 5, 2, 1, 2, 4],
    defence: "dodge",
    items: (hit) => [
      weapon("shot", iconPath("stabbing/crossbow"), {
        damage: diceFor(hit, 8),
        damageType: "stabbing",
        stat: "swiftness",
        ranged: true,
        range: 20,
        ap: 1,
      }),
      besideAnAlly("steadyAim", iconPath("stabbing/bullseye")),
    ],
  },
  caster: {
    img: iconPath("magic/wizard-face"),
    manner: "keepsDistance",
    stats: [1, 3, 2, 3, 5, 3],
    defence: "dodge",
    items: (hit, edge) => [
      weapon("bolt", iconPath("fire/fire-ray"), {
        damage: diceFor(hit, 6),
        damageType: "fire",
        stat: "logic",
        ranged: true,
        range: 15,
      }),
      item("ability", "blast", iconPath("fire/fire-wave"), {
        ...blast(hit, edge, "fire"),
        actions: 2,
        range: 10,
        area: { shape: "burst", size: 2 },
      }),
      item("perk", "backlash", iconPath("fire/burning-embers"), {
        triggers: [
          { on: "drops", then: [{ do: "damage", to: "foes", within: 1, type: "fire", formula: diceFor(hit / 2, 4) }] },
        ],
      }),
    ],
  },
  swarm: {
    img: iconPath("poison/goblin-head"),
    manner: "huntsWeakest",
    stats: [2, 4, 2, 0, 1, 3],
    defence: "dodge",
    system: { size: "small" },
    items: (hit) => [
      weapon("bite", iconPath("stabbing/fangs"), {
        damage: diceFor(hit, 4),
        damageType: "stabbing",
        stat: "swiftness",
      }),
      besideAnAlly("packHunter", iconPath("poison/pincers")),
      twoActions(),
    ],
  },
  boss: {
    img: iconPath("electricity/crowned-skull"),
    manner: "closesIn",
    stats: [7, 4, 6, 4, 3, 4],
    defence: "block",
    system: { turns: 2, ar: { natural: 1 } },
    items: (hit, edge) => [
      weapon("mightyBlow", iconPath("slashing/sword-clash"), {
        damage: diceFor(hit, 10),
        damageType: "slashing",
        ap: 1,
      }),
      item("ability", "sweep", iconPath("crushing/wave-strike"), {
        ...blast(hit, edge, "crushing"),
        area: { shape: "cone", size: 4 },
      }),
      enraged(hit),
      twoActions(),
    ],
  },
};

export const foeRules: FoeRules = {
  actorType: "npc",
  traitType: "perk",
  highestLevel: HIGHEST_FOE,
  make(role, level) {
    const pattern = PATTERNS[role];
    const health = healthAt(role, level);
    const vp = Math.floor(health / 2);
    const edge = edgeAt(level);
    return {
      img: pattern.img,
      system: {
        manner: pattern.manner,
        hp: { base: health - vp },
        vp: { base: vp },
        mp: { base: 0 },
        stats: recordOf(STATS, (stat) => ({ value: (pattern.stats[STATS.indexOf(stat)] ?? 0) + edge })),
        skills: { [pattern.defence]: { rank: 1 } },
        ...pattern.system,
      },
      items: pattern.items(hitAt(role, level), edge),
    };
  },
  modifiersAt(foe, maximums, from, to) {
    const user = plain(creatureOf(foe));
    const damages = foe.itemsOf(ItemModel).flatMap((one) => (isUsable(one) && meansOfItem(one).damage) || []);
    const hits = damages.map((damage) => averageOf(atDegrees(notationFor(user, damage))));
    return levelModifiers(maximums, Math.max(0, ...hits), from, to);
  },
  moneyAt: goldAt,
};
