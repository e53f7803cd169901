import { say, words } from "../../../kernel/language.ts";
import type { Card, Offer } from "../../../kernel/outcomes/card-kind.ts";
import { APPLY, cardButtons, shownRows } from "../../../kernel/outcomes/rows.ts";
import { faceViews, offered, type StrikeView, unfold, type Wanted } from "../../../kernel/outcomes/views.ts";
import { actorAt, knowsDice, observes } from "../../../kernel/outcomes/who.ts";
import { inOrder, phrase, type Text } from "../../../kernel/rules/text.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { DAMAGE_KINDS } from "../actions/health.ts";
import { blowsOn, guardAgainst, isNegated } from "../actions/impact.ts";
import { Adventurer } from "../models/adventurer.ts";
import type { Blow, DeedData, Row } from "../models/cards.ts";
import { hitFrom } from "../rolls/rolls.ts";
import { joined, withTildes } from "../rules/formula.ts";
import { conditionName, takeHit } from "../rules/health.ts";
import { LEVELLED, type State } from "../rules/state.ts";

function blowView({ who }: DeedData, offer: Offer, blow: Blow, index: number): StrikeView["blows"][number] {
  const hit = hitFrom(blow);
  const parts = DAMAGE_KINDS.filter((kind) => hit[kind]).map((kind) => ({
    value: kind === "physical" ? hit.physical * hit.multiplier : hit[kind],
    label: words(`TI.Mode.${kind}`),
  }));
  const { faces = [], presence = 0 } = blow.crit ?? {};
  const dice = [
    ...faceViews(blow.faces),
    ...faces.map((face) => ({ face, sides: 20, mark: face <= presence ? ("good" as const) : undefined })),
  ];
  const reasons = [
    { name: phrase("TI.ItemField.damage"), amount: withTildes(joined(blow)) },
    ...(blow.crit ? [{ name: phrase("TI.Tag.crit", { presence }), amount: `×${hit.multiplier}` }] : []),
  ];
  return {
    name: "",
    numbers: [
      ...(parts.length ? parts : [{ value: 0, label: words("TI.ItemField.damage") }]),
      ...(hit.multiplier > 1 && hit.physical
        ? [{ value: `×${hit.multiplier}`, label: words("TI.Attack.critical") }]
        : []),
    ],
    unfolded: (!who || knowsDice(who)) && unfold(dice, reasons),
    buttons: offered(
      offer,
      index,
      ...["feintStrike", "soleBadGuy", "powerStrike"].map((key): Wanted => [key, phrase(`TI.Reroll.${key}`), "rotate"]),
    ),
  };
}

/** What Apply will do, for those who may observe the target. */
function workings(deed: DeedData, row: Row): Text[] {
  const [target] = modelsOf(Adventurer, [actorAt(row.who.uuid)]);
  if (row.mana) return [phrase("TI.Fact.recycles", { amount: row.mana })];
  if (!target || row.applied || !observes(row.who) || !blowsOn(deed, row).length) return [];
  const state = target.state();
  const negated = isNegated(deed, state) ? [phrase("TI.Attack.negated")] : [];
  const { defense, resistance } = guardAgainst(target, row, state);
  const hits = blowsOn(deed, row)
    .slice(negated.length)
    .map(
      (blow) => (next: State) =>
        takeHit(next, hitFrom(blow, row.distracted), guardAgainst(target, row, next), Boolean(deed.who)),
    );
  return [...negated, phrase("TI.Attack.guard", { defense, resistance }), ...inOrder(state, ...hits).facts];
}

export function deedView({ data }: Card<DeedData>, offer: Offer): StrikeView {
  const { who, gate, healing, condition } = data;
  const rows = shownRows(data.rows, (row, index) => {
    const isCritical = blowsOn(data, row).some((blow) => hitFrom(blow, row.distracted).multiplier > 1);
    const runes = (["defense", "resistance"] as const).map((key): Wanted => [
      `${key}Rune`,
      phrase(`TI.Attack.${key}Rune`),
      "shield-halved",
    ]);
    return {
      name: row.who.name,
      verdict: isCritical ? words("TI.Attack.critical") : "",
      tone: isCritical ? ("good" as const) : ("even" as const),
      applied: Boolean(row.applied),
      lines: workings(data, row).map(say),
      buttons: offered(offer, index, ...runes, APPLY),
    };
  });
  const others = [
    gate && { value: gate.face, label: words(gate.passed ? "KERNEL.success" : "KERNEL.failure") },
    healing !== null && { value: healing, label: words("TI.ItemField.healing") },
    condition &&
      gate?.passed !== false && {
        value: isOneOf(LEVELLED, condition.key) ? condition.level : "+",
        label: say(conditionName(condition.key)),
      },
  ].filter((one) => one !== null && one !== false);
  return {
    game: "titanMage",
    heading: say(data.title),
    img: data.img,
    text: who && knowsDice(who) ? data.text : "",
    blows: [
      ...data.blows.map((blow, index) => blowView(data, offer, blow, index)),
      { name: "", numbers: others, buttons: [] },
    ],
    rows,
    buttons: cardButtons(data, offer, rows),
  };
}
