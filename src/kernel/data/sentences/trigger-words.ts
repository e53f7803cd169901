/** A trigger in words: "When I drop a foe, regain 1 VP, once a round". */
import {
  asks,
  BLANK_CONSEQUENCE,
  type Consequence,
  DEEDS,
  EVENTS,
  EVENTS_OF_A_USE,
  PARTIES,
  type Test,
  type Trigger,
  type TriggerEvent,
  USE_TESTS,
} from "../../engine/index.ts";
import { isOneOf, labelsOf, LIMITS, range, readChoice, recordOf } from "../../rules/index.ts";
import { localize, localizeAll, templateOf } from "../../utils/index.ts";
import { conditionWords, fitsSetting, type Setting } from "./condition-words.ts";
import { damageTypeWords, suggestedAmounts } from "./modifier-words.ts";
import type { RuleWords } from "./rule-words.ts";
import { effectKeySlot, effectSlot, firstEffect, firstEffectKey, lengthWords } from "./value-words.ts";
import type { ItemValues, Slot, Word, Wording } from "./words.ts";

const ON_A_TARGET: readonly TriggerEvent[] = EVENTS_OF_A_USE;
const FROM_AN_ATTACKER: readonly TriggerEvent[] = ["isHit", "isMissed", "isDamaged", "wouldDrop", "drops"];
const OF_AN_ALLY: readonly TriggerEvent[] = ["allyIsHit", "allyDrops"];

const PHRASES: Partial<Record<TriggerEvent, Setting["phrases"]>> = {
  uses: { using: "KERNEL.Rule.If.being" },
  foeLeavesReach: { within: "KERNEL.Rule.If.reach" },
  isDamaged: { damageType: "KERNEL.Rule.If.ofType" },
};

function settingOf(on: TriggerEvent): Setting {
  const party = (name: string): string => `KERNEL.Rule.Party.${name}`;
  const usual = { parties: { self: party("me") }, knowsPlace: true, aboutUse: [], phrases: PHRASES[on] };
  const aboutUse: Test[] = on === "uses" ? ["using"] : [...USE_TESTS];
  if (ON_A_TARGET.includes(on)) return { ...usual, parties: { ...usual.parties, other: party("target") }, aboutUse };
  if (FROM_AN_ATTACKER.includes(on))
    return { ...usual, parties: { ...usual.parties, other: party("attacker") }, aboutUse };
  if (OF_AN_ALLY.includes(on))
    return {
      ...usual,
      parties: { ...usual.parties, other: party("attacker"), ally: party("ally") },
      aboutUse,
      near: "ally",
    };
  if (on === "foeLeavesReach") return { ...usual, parties: { ...usual.parties, other: party("foe") }, near: "other" };
  return on === "checkFails" ? { ...usual, aboutUse: ["degrees"] } : usual;
}

function deedsOn(on: TriggerEvent): Consequence["do"][] {
  const hasOther = "other" in settingOf(on).parties;
  const isFor: Partial<Record<Consequence["do"], boolean>> = {
    stayUp: on === "wouldDrop",
    takeHit: on === "allyIsHit",
    attack: hasOther,
  };
  return DEEDS.filter((deed) => isFor[deed] ?? true);
}

/** A new row that does one thing, to whoever it is usually done to. */
function usualRow(deed: Consequence["do"], on: TriggerEvent, words: RuleWords): Consequence {
  const { parties } = settingOf(on);
  const enemy = parties.other ? "other" : "foes";
  const usual: Partial<Record<Consequence["do"], Partial<Consequence>>> = {
    damage: { to: enemy, formula: "1d6" },
    heal: { to: parties.ally ? "ally" : "allies", formula: "1", pool: Object.keys(words.pools)[0] },
    lose: { to: enemy, formula: "1", pool: words.mana },
    effect: { to: parties.other ? "other" : "self" },
    push: { to: enemy, formula: "2" },
    pull: { to: enemy, formula: "2" },
    action: { formula: "1", action: Object.keys(words.actions)[0] },
    attack: { to: enemy },
    say: { text: "…" },
  };
  // Finding an effect reads every compendium's index, so it is done only for the rows that name one.
  const effect = deed === "effect" ? firstEffect(words) : deed === "endEffect" && firstEffectKey(words);
  return { ...BLANK_CONSEQUENCE, ...usual[deed], ...(effect && { effect }) };
}

const rowDoing = (deed: Consequence["do"], on: TriggerEvent, words: RuleWords): ItemValues => ({
  ...usualRow(deed, on, words),
  do: deed,
});

/** Healing oneself has a verb of its own. */
export const regaining = (words: RuleWords): ItemValues => ({ ...rowDoing("heal", "hits", words), to: "self" });

function recipientWords(row: Wording, on: TriggerEvent, words: RuleWords): Word[] {
  const { do: deed, to } = row.at("") as Consequence;
  const { self, ...others } = settingOf(on).parties;
  const groups = deed === "attack" ? {} : labelsOf(["allies", "foes"], "KERNEL.Rule.Party");
  const options: Record<string, string> = {
    ...(deed !== "heal" && deed !== "attack" && self && { self }),
    ...others,
    ...groups,
  };
  const slot = row.slot("to", {
    options: () => localizeAll<string>({ ...(to in options ? {} : labelsOf([to], "KERNEL.Rule.Party")), ...options }),
  });
  if (to !== "allies" && to !== "foes") return [slot];
  return row.phrase("KERNEL.Rule.groupWithin", {
    to: slot,
    within: lengthWords(row.slot("within"), words.lengthUnit),
  });
}

function consequenceWords(row: Wording, on: TriggerEvent, words: RuleWords): Word[] {
  const stored = row.at("") as Consequence;
  const chosen = stored.do === "heal" && stored.to === "self" ? "regain" : stored.do;
  const verbs = [...new Set([...deedsOn(on), stored.do])].map((deed) => [
    deed,
    [`KERNEL.Rule.Verb.${deed}`, rowDoing(deed, on, words)],
  ]);
  const verb = row.choice(
    "do",
    { regain: ["KERNEL.Rule.Verb.regain", regaining(words)], ...(Object.fromEntries(verbs) as object) },
    chosen,
  );
  const amount = (): Slot =>
    row.slot("formula", {
      value: stored.formula || "1",
      suggestions: [...suggestedAmounts(words), "damage", "damage / 2"],
      tint: stored.do === "heal" ? "healing" : undefined,
    });
  const pools = stored.do === "lose" ? Object.fromEntries(Object.entries(words.pools).slice(1)) : words.pools;
  const among = (path: string, options: Record<string, string>): Slot =>
    row.slot(path, { value: row.textAt(path) || Object.keys(options)[0], options: () => localizeAll(options) });
  const types = { ...words.damageTypes, ...words.otherDamage };
  const parts: Record<string, () => Word | Word[]> = {
    verb: () => verb,
    to: () => recipientWords(row, on, words),
    amount,
    distance() {
      const distance = lengthWords(amount(), words.lengthUnit);
      return isOneOf(PARTIES, stored.to) ? distance : row.phrase("KERNEL.Rule.byDistance", { distance });
    },
    type: () => (Object.keys(types).length ? damageTypeWords(row, types) : []),
    pool: () => among("pool", pools),
    action: () => among("action", words.actions),
    effect: () => (stored.do === "effect" ? effectSlot(row, "effect", words) : effectKeySlot(row, "effect", words)),
    severity: () =>
      row.optional("KERNEL.Rule.atSeverity", { formula: "2" }, { formula: "" }, () => ({ severity: amount() })),
    rounds: () =>
      stored.effect in words.conditions ? [] : row.optional("KERNEL.Rule.forRounds", { rounds: 2 }, { rounds: null }),
  };
  const key = `KERNEL.Rule.Then.${chosen}`;
  const used = Object.entries(parts).filter(([name]) => templateOf(key).includes(`{${name}}`));
  return row.phrase(key, Object.fromEntries(used.map(([name, make]) => [name, make()])));
}

/** One that costs something always asks. */
function askingWords(rule: Wording, words: RuleWords): Word[] {
  const trigger = rule.at("") as Trigger;
  const [action] = Object.keys(words.actions).toReversed();
  const costs = [
    ...rule.optional("KERNEL.Rule.spendAction", { "cost.action": action, ask: true }, { "cost.action": "" }, () => ({
      "cost.action": rule.slot("cost.action", { options: () => localizeAll(words.actions) }),
    })),
    ...rule.optional("KERNEL.Rule.spendMana", { "cost.mp": 1, ask: true }, { "cost.mp": 0 }, () => ({
      pool: localize(words.pools[words.mana] ?? ""),
    })),
  ];
  const free = { ask: false, cost: { action: "", mp: 0 } };
  const asking = asks(trigger)
    ? rule.removable("ask", rule.phrase("KERNEL.Rule.askMe"), () => rule.with(free))
    : [rule.addition("ask", "KERNEL.Rule.askMe", () => rule.with({ ask: true }))];
  return [...asking, ...costs];
}

/** The most that the limit's list offers. */
const MOST_TIMES = 10;

function limitWords(rule: Wording): Word[] {
  const uses = Number(rule.at("limit.uses"));
  const counts = [...new Set([...range(MOST_TIMES).map((index) => index + 1), uses || 1])];
  const name = (count: number): string =>
    localize(`KERNEL.Rule.Times.${["once", "twice"][count - 1] ?? "many"}`, { count });
  const options = Object.fromEntries(
    counts.map((count): [number, [string, ItemValues]] => [count, [name(count), { "limit.uses": count }]]),
  );
  return rule.optional("KERNEL.Rule.limit", { "limit.uses": 1 }, { "limit.uses": 0 }, () => ({
    "limit.uses": rule.choice("limit.uses", options, String(uses)),
  }));
}

/** Another event keeps those of the conditions and the consequences that still mean something. */
function eventSlot(rule: Wording, words: RuleWords): Slot {
  const trigger = rule.at("") as Trigger;
  const withEvent = (on: TriggerEvent): ItemValues => {
    const setting = settingOf(on);
    const fits = ({ do: deed, to }: Consequence): boolean =>
      deedsOn(on).includes(deed) && (!isOneOf(PARTIES, to) || to in setting.parties);
    const kept = trigger.then.filter(fits);
    return rule.with({
      on,
      if: trigger.if.filter((one) => fitsSetting(one, setting)),
      then: kept.length ? kept : [regaining(words)],
    });
  };
  const name = (on: TriggerEvent): string =>
    localize(`KERNEL.Rule.${rule.kind.isWielded && ON_A_TARGET.includes(on) ? "OnOwn" : "On"}.${on}`);
  const options = (): Record<TriggerEvent, string> => recordOf(EVENTS, name);
  return rule.slot("on", {
    options,
    synonyms: () =>
      ON_A_TARGET.flatMap((on) => ["On", "OnOwn"].map((key) => [on, localize(`KERNEL.Rule.${key}.${on}`)])),
    write: (raw) => (raw === trigger.on ? rule.stored : withEvent(readChoice(raw, "", options()))),
  });
}

export function triggerWords(rule: Wording, words: RuleWords): Word[] {
  const { on, then } = rule.at("") as Trigger;
  const done = then.flatMap((_, index) => {
    const own = consequenceWords(rule.inside(`then.${index}`), on, words);
    const joined = index ? rule.phrase("KERNEL.Rule.and", { more: own }) : own;
    return then.length > 1 ? rule.removable(`then.${index}`, joined, () => rule.withoutRow("then", index)) : joined;
  });
  const more = rule.addition(`then.${then.length}`, "KERNEL.Rule.and", () =>
    rule.withRow("then", regaining(words), LIMITS.ruleParts),
  );
  return rule.phrase("KERNEL.Rule.trigger", {
    on: [eventSlot(rule, words), ...conditionWords(rule, words, settingOf(on))],
    then: [...askingWords(rule, words), ...done, more, ...limitWords(rule)],
  });
}
