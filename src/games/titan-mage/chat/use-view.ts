import {
  APPLY,
  type AttackCardView,
  type Card,
  cardButtons,
  faceViews,
  type Offer,
  offered,
  rowViews,
  unfold,
  type Wanted,
} from "../../../kernel/chat/index.ts";
import { modelsOf } from "../../../kernel/data/index.ts";
import { i18nText, inOrder, isOneOf, present, signed, type Text } from "../../../kernel/rules/index.ts";
import { inflictedTitle } from "../../../kernel/table/index.ts";
import { actorAt, knowsDice, localize, localizeText, observes } from "../../../kernel/utils/index.ts";
import { attacksOn, hasEffect, hitAsAimed, hitsOn, isNegated } from "../actions/targets.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { guardOf } from "../data/actor/figures.ts";
import { saveText } from "../data/item/effect.ts";
import type { Attack, Row, UseData } from "../data/message.ts";
import { hitFrom } from "../dice/rolls.ts";
import { DAMAGE_KINDS } from "../rules/damage.ts";
import { joined, withTildes } from "../rules/formula.ts";
import { conditionName } from "../rules/health.ts";
import { ruleFor } from "../rules/intents.ts";
import { LEVELLED } from "../rules/state.ts";

function attackView(useData: UseData, offer: Offer, attack: Attack, index: number): AttackCardView["attacks"][number] {
  const { who } = useData;
  const hit = hitAsAimed(useData, index);
  const parts = DAMAGE_KINDS.filter((kind) => hit[kind]).map((kind) => ({
    value: kind === "physical" ? hit.physical * hit.multiplier : hit[kind],
    label: localize(`TI.Mode.${kind}`),
    tint: kind,
  }));
  const { faces = [], presence = 0 } = attack.crit ?? {};
  const dice = [
    ...faceViews(attack.faces),
    ...faces.map((face) => ({ face, sides: 20, mark: face <= presence ? ("good" as const) : undefined })),
  ];
  const reasons = [
    { name: i18nText("TI.Item.FIELDS.damage.label"), amount: withTildes(joined(attack)) },
    ...(attack.crit ? [{ name: i18nText("TI.Tag.crit", { presence }), amount: `×${hit.multiplier}` }] : []),
  ];
  return {
    name: "",
    numbers: [
      ...(parts.length ? parts : [{ value: 0, label: localize("TI.Item.FIELDS.damage.label") }]),
      ...(hit.multiplier > 1 && hit.physical
        ? [{ value: `×${hit.multiplier}`, label: localize("TI.Attack.critical") }]
        : []),
    ],
    unfolded: (!who || knowsDice(who)) && unfold(dice, reasons),
    buttons: offered(
      offer,
      index,
      ...["feintStrike", "soleBadGuy", "powerStrike"].map((key): Wanted => [
        key,
        i18nText(`TI.Reroll.${key}`),
        "rotate",
      ]),
    ),
  };
}

/** What Apply will do, for those who may observe the target. */
function workings(useData: UseData, row: Row): Text[] {
  const [target] = modelsOf(TitanActorModel, [actorAt(row.who.uuid)]);
  if (row.mana) return [i18nText("TI.Fact.recycles", { amount: row.mana })];
  if (!target || !observes(row.who) || !attacksOn(useData, row).length) return [];
  const state = target.state();
  const negated = isNegated(useData, state) ? [i18nText("TI.Attack.negated")] : [];
  const hits = hitsOn(useData, row, target, state);
  const { defense, resistance } = hits[0]?.guard ?? guardOf(target);
  const guard = i18nText("TI.Attack.guard", { defense, resistance: resistance + state.spirited });
  return [...negated, guard, ...inOrder(state, ...hits.map(ruleFor)).facts];
}

/** The HP that a row will cost or give, for those who may observe its target. */
function amountOf(useData: UseData, row: Row): string | undefined {
  const [target] = modelsOf(TitanActorModel, observes(row.who) ? [actorAt(row.who.uuid)] : []);
  if (!target || row.mana || useData.save || !hasEffect(useData)) return undefined;
  if (!attacksOn(useData, row).length) return useData.healing === null ? undefined : signed(useData.healing);
  const state = target.state();
  const after = inOrder(state, ...hitsOn(useData, row, target, state).map(ruleFor)).state;
  return String(state.hp.value - after.hp.value);
}

function tintOf({ attacks: [first], healing, condition }: UseData): string {
  if (first) return isOneOf(DAMAGE_KINDS, first.mode) ? first.mode : "physical";
  return present([healing !== null && "healing", condition && "harm"])[0] ?? "";
}

export function useView(card: Card<UseData>, offer: Offer): AttackCardView {
  const { data } = card;
  const { who, gate, healing, condition } = data;
  const rows = rowViews(card, offer, (row, index) => {
    const isCritical = attacksOn(data, row).some((attack) => hitFrom(attack, row.distracted).multiplier > 1);
    const runes = (["defense", "resistance"] as const).map((key): Wanted => [
      `${key}Rune`,
      i18nText(`TI.Attack.${key}Rune`),
      "shield-halved",
      { isAnswer: true },
    ]);
    return {
      verdict: isCritical ? localize("TI.Attack.critical") : "",
      tone: isCritical ? ("good" as const) : ("even" as const),
      // While an Apply is being written, its targets may have taken the hit already.
      lines: row.applied || card.isPending ? [] : workings(data, row).map(localizeText),
      amount: row.applied || card.isPending ? undefined : amountOf(data, row),
      buttons: offered(offer, index, ...runes, APPLY),
    };
  });
  const others = [
    gate && { value: gate.face, label: localize(gate.passed ? "KERNEL.success" : "KERNEL.failure") },
    healing !== null && { value: healing, tint: "healing", label: localize("TI.Item.FIELDS.healing.label") },
    condition &&
      gate?.passed !== false && {
        value: isOneOf(LEVELLED, condition.key) ? condition.level : "+",
        label: localizeText(conditionName(condition.key)),
      },
  ].filter((one) => one !== null && one !== false);
  return {
    game: "titanMage",
    heading: localizeText(data.title),
    img: data.img,
    who,
    subheading: present<Text>([data.save && saveText(data.save), ...(data.inflicts?.map(inflictedTitle) ?? [])])
      .map(localizeText)
      .join(" · "),
    tint: tintOf(data),
    text: who && knowsDice(who) ? data.text : "",
    attacks: [
      ...data.attacks.map((attack, index) => attackView(data, offer, attack, index)),
      { name: "", numbers: others, buttons: [] },
    ],
    rows,
    buttons: cardButtons(data, offer, rows),
  };
}
