/** The sentences that the usable items of several games share, and those of an effect. */
import { type Duration, DURATION_UNITS, recordOf, secondsOf, SHAPES, startsAtUser } from "../../rules/index.ts";
import { listingOptions, localize, localizedChoices, nameAt, templateOf } from "../../utils/index.ts";
import { fieldClause, flagClause, listClause } from "./clauses.ts";
import { ruleClauses } from "./rule-clauses.ts";
import type { RuleWords } from "./rule-words.ts";
import { effectSlot, firstEffect, lengthWords } from "./value-words.ts";
import type { Clause, Slot, Word, Wording } from "./words.ts";

export function reachClauses({ lengthUnit }: RuleWords, hasOwnRange = false): Clause[] {
  const length = (item: Wording, path: string): Word[] => lengthWords(item.slot(path), lengthUnit);
  const area = (item: Wording): Word[] =>
    item.phrase("KERNEL.Says.area", {
      size: length(item, "area.size"),
      shape: item.slot("area.shape", { options: () => localizedChoices(SHAPES, "KERNEL.Says.Shape") }),
      width:
        item.at("area.shape") === "line"
          ? item.optional("KERNEL.Says.wide", { "area.width": 2 }, { "area.width": null }, () => ({
              width: length(item, "area.width"),
            }))
          : [],
    });
  return [
    fieldClause("range", {
      ...(!hasOwnRange && { on: { range: 6 }, off: { range: null } }),
      isFigure: true,
      fits: (item) => !startsAtUser(item.textAt("area.shape")),
      words: (item) => item.phrase("KERNEL.Says.range", { range: length(item, "range") }),
    }),
    fieldClause("area", { on: { "area.shape": "burst" }, off: { "area.shape": "" }, words: area }),
    fieldClause("areaRounds", {
      on: { "area.rounds": 3 },
      off: { "area.rounds": 0 },
      fits: (item) => item.at("area.shape"),
      words: (item) => item.phrase("KERNEL.Says.areaStays", {}, Number(item.at("area.rounds"))),
    }),
  ];
}

/** `slot` words the effect, where a game has more to offer there than effects. */
export const inflictsClause = (
  words: RuleWords,
  slot: (row: Wording, item: Wording) => Slot = (row) => effectSlot(row, "effect", words, {}),
): Clause =>
  listClause("inflicts", {
    blank: () => (firstEffect(words) ? { effect: firstEffect(words) } : undefined),
    words: (row, item) =>
      row.phrase("KERNEL.Says.gives", {
        effect: slot(row, item),
        more: [
          ...row.optional("KERNEL.Rule.atSeverity", { severity: 2 }, { severity: 1 }),
          ...row.optional("KERNEL.Rule.forRounds", { rounds: 2 }, { rounds: null }),
        ],
      }),
  });

export const RECHARGE_CLAUSE = fieldClause("recharge", {
  on: { "recharge.kind": "die" },
  off: { "recharge.kind": "", "recharge.wait": 0 },
  words(item) {
    const kind = item.slot("recharge.kind", {
      options: () => localizedChoices(["rounds", "die"], "KERNEL.Says.Recharge"),
    });
    const wait = item.at("recharge.wait") ? item.phrase("KERNEL.Says.stillToWait") : [];
    return [
      ...item.phrase(
        `KERNEL.Says.returns.${item.textAt("recharge.kind")}`,
        { kind },
        Number(item.at("recharge.value")),
      ),
      ...wait,
    ];
  },
});

export function summonsClause(actorType: string, more: (item: Wording) => Word[] = () => []): Clause {
  const creatures = (): Record<string, string> =>
    Object.fromEntries(Object.entries(listingOptions("Actor", actorType)()).slice(1));
  return fieldClause("summons", {
    on: () => Object.keys(creatures()).map((summons) => ({ summons }))[0],
    off: { summons: "" },
    words: (item) => [
      ...item.phrase("KERNEL.Says.summons", {
        summons: item.slot("summons", { options: creatures, shown: nameAt(item.textAt("summons")) }),
      }),
      ...more(item),
    ],
  });
}

export const ammunitionClause = (): Clause =>
  fieldClause("ammunition", {
    on: () => ({ ammunition: localize("KERNEL.Says.arrow") }),
    off: { ammunition: "" },
    words: (item) => item.phrase("KERNEL.Says.ammunition"),
  });

/** Whom an item's healing goes to. `usual` is whom it goes to with no choice made. */
export const healsSlot = (item: Wording, usual: "user" | "targets"): Slot =>
  item.choice(
    "heals",
    recordOf(["targets", "user"], (heals) => [`KERNEL.Says.Heals.${heals}`, { heals }]),
    item.textAt("heals") || usual,
  );

const tierWords = (row: Wording, item: Wording): Word[] =>
  item.at("hasSeverity") ? row.optional("KERNEL.Says.fromSeverity", { from: 5 }, { from: 1 }) : [];

function durationWords(item: Wording): Word[] {
  const duration = item.at("duration") as Duration;
  const isCounted = duration.unit === "turns" || secondsOf(duration) !== null;
  const options = (): Record<string, string> =>
    recordOf(DURATION_UNITS, (unit) => templateOf(`KERNEL.Says.Unit.${unit}`, duration.value));
  const unit = item.slot("duration.unit", { options });
  const isInTurns = duration.unit === "turns" || duration.unit === "rounds";
  return [
    ...item.phrase(isCounted ? "KERNEL.Says.lastsSome" : "KERNEL.Says.lasts", { unit }),
    ...(isInTurns ? item.optional("KERNEL.Says.outlasts", { outlastsTurn: true }, { outlastsTurn: false }) : []),
  ];
}

/** `check` is the game's sentence for the check that ends one. */
export const effectClauses = (words: RuleWords, ...own: Clause[]): Clause[] => [
  ...ruleClauses(words, tierWords),
  listClause("ticks", {
    section: "when",
    words: (row, item) => [
      ...row.phrase("KERNEL.Says.tick", {
        when: row.slot("when", { options: () => localizedChoices(["start", "end"], "KERNEL.Says.When") }),
      }),
      ...tierWords(row, item),
    ],
  }),
  fieldClause("duration", { section: "lasts", isFigure: true, words: durationWords }),
  fieldClause("severity", {
    section: "lasts",
    isFigure: true,
    on: { hasSeverity: true },
    off: { hasSeverity: false },
    words: (item) => item.phrase("KERNEL.Says.severity"),
  }),
  flagClause("fades", "KERNEL.Says.fades", { section: "lasts", fits: (item) => item.at("hasSeverity") }),
  ...own,
];
