import type { Card, Offer } from "../../../kernel/chat/card-kind.ts";
import { APPLY, cardButtons, rowViews } from "../../../kernel/chat/rows.ts";
import { faceViews, offered, type StrikeView, unfold, type Wanted } from "../../../kernel/chat/views.ts";
import { say, words } from "../../../kernel/language.ts";
import { inOrder, phrase, type Text } from "../../../kernel/rules/text.ts";
import { isOneOf } from "../../../kernel/rules/values.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { actorAt, knowsDice, observes } from "../../../kernel/utils/actor-ref.ts";
import { DAMAGE_KINDS } from "../actions/health.ts";
import { blowsOn, hitAsAimed, hitsOn, isNegated } from "../actions/rows.ts";
import type { Blow, DeedData, Row } from "../data/message.ts";
import { Adventurer } from "../models/adventurer.ts";
import { guardOf } from "../models/figures.ts";
import { hitFrom } from "../rolls/rolls.ts";
import { joined, withTildes } from "../rules/formula.ts";
import { conditionName } from "../rules/health.ts";
import { intend } from "../rules/intents.ts";
import { LEVELLED } from "../rules/state.ts";

function blowView(deed: DeedData, offer: Offer, blow: Blow, index: number): StrikeView["blows"][number] {
  const { who } = deed;
  const hit = hitAsAimed(deed, index);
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
  if (!target || !observes(row.who) || !blowsOn(deed, row).length) return [];
  const state = target.state();
  const negated = isNegated(deed, state) ? [phrase("TI.Attack.negated")] : [];
  const hits = hitsOn(deed, row, target, state);
  const { defense, resistance } = hits[0]?.guard ?? guardOf(target);
  const guard = phrase("TI.Attack.guard", { defense, resistance: resistance + state.spirited });
  return [...negated, guard, ...inOrder(state, ...hits.map(intend)).facts];
}

export function deedView(card: Card<DeedData>, offer: Offer): StrikeView {
  const { data } = card;
  const { who, gate, healing, condition } = data;
  const rows = rowViews(card, offer, (row, index) => {
    const isCritical = blowsOn(data, row).some((blow) => hitFrom(blow, row.distracted).multiplier > 1);
    const runes = (["defense", "resistance"] as const).map((key): Wanted => [
      `${key}Rune`,
      phrase(`TI.Attack.${key}Rune`),
      "shield-halved",
    ]);
    return {
      verdict: isCritical ? words("TI.Attack.critical") : "",
      tone: isCritical ? ("good" as const) : ("even" as const),
      // While an Apply is being written, its targets may have taken the hit already.
      lines: row.applied || card.isPending ? [] : workings(data, row).map(say),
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
