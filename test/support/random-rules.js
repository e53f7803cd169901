/** Random rules of every kind, in any game's words. */

/** Runs in a tab. It gives what `randomRules` needs of the game that an item type belongs to, if its items carry rules. */
export function ruleVocabulary(type) {
  const { ruleWords: words, specs } = CONFIG.Item.dataModels[type] ?? {};
  if (!words) return null;
  const { EVENTS, keyOfName } = source("kernel/engine/index.ts");
  const effects = game.items.filter((item) => item.type === words.effectType);
  const keys = ["pools", "stats", "actions", "damageTypes", "conditions"].map((key) => [key, Object.keys(words[key])]);
  const kinds = Object.keys(specs.modifiers.of.fields.kind.options());
  return JSON.parse(
    JSON.stringify({
      ...Object.fromEntries(keys),
      events: EVENTS,
      usings: words.usings,
      hasDegrees: Boolean(words.usualDegrees),
      forms: kinds.map((kind) => ({ kind, ...words.modifiers[kind] })),
      exceptions: Object.entries(words.book.exceptions),
      effects: effects.map(({ uuid }) => uuid),
      effectKeys: effects.map(keyOfName),
    }),
  );
}

const WITH_ANOTHER = /hit|miss|damaged|drop|uses|leaves/i;
const OF_AN_ATTACK = /hit|miss|damaged|drop/i;

/** `random` is a `Random`. Each rule is one that the editor could make. */
export function randomRules(random, words) {
  const { pick, between, chance } = Object.fromEntries(
    ["pick", "between", "chance"].map((name) => [name, random[name].bind(random)]),
  );
  const several = (most, make, least = 0) => Array.from({ length: between(least, most) }, make);
  const amount = () => pick(["1", "2", "1d4", "damage / 2", ...(words.hasDegrees ? ["degrees"] : [])]);
  const key = () => pick([...words.effectKeys, ...words.conditions]);

  function condition({ parties, knowsPlace, knowsUse }) {
    const of = pick(parties);
    const ofState = [
      { of, test: pick(["has", "lacks"]), value: key() },
      { of, test: pick(["healthBelow", "healthAtLeast"]), value: pick(["50", "90"]) },
    ];
    const ofPlace = [
      { of, test: pick(["allyBeside", "alone"]) },
      ...(of === "self" ? [] : [{ of, test: pick(["within", "beyond"]), value: pick(["1", "3"]) }]),
    ];
    return pick([
      ...ofState,
      ...(knowsPlace ? ofPlace : []),
      ...(knowsUse ? [{ test: "using", value: pick(words.usings) }] : []),
    ]);
  }

  function modifier() {
    const { kind, takes, each, knows } = pick(words.forms);
    const isAttack = ["target", "attacker"].includes(knows);
    const setting = {
      parties: isAttack ? ["self", "other"] : ["self"],
      knowsPlace: knows !== "state",
      knowsUse: isAttack,
    };
    return {
      kind,
      ...(takes === "formula" && chance(0.7)
        ? { formula: pick(["1d4", "1d6 + 1", ...(words.hasDegrees ? ["degrees"] : [])]) }
        : takes !== "nothing" && { value: pick([1, 2, -1]) }),
      ...(each && { [each]: pick(words[`${each}s`]) }),
      if: knows === "nothing" ? [] : several(1, () => condition(setting)),
    };
  }

  function exception() {
    const [rule, { book, min, max }] = pick(words.exceptions);
    return { rule, value: Math.min(max, Math.max(min, book + pick([-1, 1, 2]))) };
  }

  function consequence(on, parties) {
    const hasOther = parties.includes("other");
    const whom = (to = pick([...parties, ...parties, "allies", "foes"])) => ({
      to,
      ...(/allies|foes/.test(to) && { within: pick([1, 3]) }),
    });
    const own = { wouldDrop: "stayUp", allyIsHit: "takeHit" }[on];
    if (own && chance(0.5)) return { do: own };
    return pick([
      { do: "damage", ...whom(), formula: amount(), type: pick(["", ...words.damageTypes]) },
      { do: "heal", ...whom(), formula: amount(), pool: pick(words.pools) },
      { do: "lose", ...whom(), formula: "1", pool: words.pools.at(-1) },
      { do: "effect", ...whom(), effect: pick([...words.effects, ...words.conditions]) },
      { do: "endEffect", ...whom(), effect: key() },
      { do: "action", ...whom(), formula: "1", action: pick(words.actions) },
      { do: "say", text: "Have at you, 2. time" },
      ...(hasOther
        ? [
            { do: pick(["push", "pull"]), ...whom(), formula: "2" },
            { do: "attack", to: "other" },
          ]
        : []),
    ]);
  }

  function trigger() {
    // Those of a fight are the likelier.
    const on = pick([...words.events, ...words.events.filter((one) => WITH_ANOTHER.test(one))]);
    const parties = ["self", ...(WITH_ANOTHER.test(on) ? ["other"] : []), ...(on.startsWith("ally") ? ["ally"] : [])];
    const cost = chance(0.25) && pick([{ action: pick(words.actions) }, { mp: 1 }]);
    return {
      on,
      if: chance(0.35)
        ? several(2, () => condition({ parties, knowsPlace: true, knowsUse: OF_AN_ATTACK.test(on) }), 1)
        : [],
      then: several(2, () => consequence(on, parties), 1),
      ...(chance(0.3) && { limit: { uses: between(1, 2), per: pick(["turn", "round", "fight", "rest"]) } }),
      ...(cost && { cost }),
      ask: Boolean(cost) || chance(0.2),
    };
  }

  return {
    modifiers: several(2, modifier),
    exceptions: several(1, exception),
    triggers: several(3, trigger, 1),
    ...(chance(0.2) && {
      aura: { size: pick([1, 3]), affects: pick(["allies", "foes", "all"]), effect: pick(words.effects) },
    }),
  };
}

/** An item type that does nothing but carry rules, in each game whose items do. */
export const RULE_BEARERS = { terraMagia: "perk", titanMage: "titanFeature", magitech: "magitechPerk" };
