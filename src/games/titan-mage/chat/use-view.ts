import {
  APPLY,
  type AttackCardView,
  type Card,
  cardButtons,
  faceViews,
  type Offer,
  offered,
  riderNotes,
  rowViews,
  unfold,
  type Wanted,
} from "../../../kernel/chat/index.ts";
import { modelsOf, plain } from "../../../kernel/data/index.ts";
import { inflictedTitle, madeAt, reasonLine, totalOfRiders } from "../../../kernel/engine/index.ts";
import { i18nText, inOrder, isOneOf, present, signed, sum, type Text } from "../../../kernel/rules/index.ts";
import { actorAt, knowsDice, localize, localizeText, observes } from "../../../kernel/utils/index.ts";
import { TitanActorModel } from "../data/actor/creature.ts";
import { saveText } from "../data/item/usage.ts";
import { riderText } from "../rules/amounts.ts";
import { gearOf, guardOf, modifiersOn } from "../rules/creature.ts";
import { DAMAGE_KINDS } from "../rules/damage.ts";
import { REROLLS } from "../rules/features.ts";
import { joined, withTildes } from "../rules/formula.ts";
import { conditionName } from "../rules/health.ts";
import { ruleFor } from "../rules/intents.ts";
import { amountText, LEVELLED, poolName } from "../rules/state.ts";
import {
  type Attack,
  attacksOn,
  facingOn,
  hasEffect,
  healingOn,
  hitAsAimed,
  hitsOn,
  isCriticalOn,
  negationOf,
  partOf,
  ridersOnRow,
  type Row,
  type UseData,
  userOn,
} from "../rules/use-card.ts";

function attackView(useData: UseData, offer: Offer, attack: Attack, index: number): AttackCardView["attacks"][number] {
  const who = userOn(useData, { attack: index });
  const hit = hitAsAimed(useData, index);
  const parts = DAMAGE_KINDS.filter((kind) => hit[kind]).map((kind) => ({
    value: kind === "physical" ? hit.physical * hit.multiplier : hit[kind],
    label: localize(kind === "physical" && hit.multiplier > 1 ? "TI.Attack.criticalPart" : `TI.Mode.${kind}`),
    tint: kind,
  }));
  const { faces = [], presence = 0 } = attack.crit ?? {};
  const dice = [
    ...faceViews(
      [attack, ...(madeAt(useData, partOf(useData, { attack: index })).riders ?? [])].flatMap((thrown) => thrown.faces),
    ),
    ...faces.map((face) => ({ face, sides: 20, mark: face <= presence ? ("good" as const) : undefined })),
  ];
  const reasons = [
    { name: i18nText("TI.Item.FIELDS.damage.label"), amount: withTildes(joined(attack)) },
    ...(attack.crit ? [{ name: i18nText("TI.Tag.crit", { presence }), amount: `×${hit.multiplier}` }] : []),
    ...(attack.reasons ?? []),
  ];
  return {
    name: useData.users && who ? localizeText(who) : "",
    numbers: parts.length ? parts : [{ value: 0, label: localize("TI.Item.FIELDS.damage.label") }],
    unfolded: (!who || knowsDice(who)) && unfold(dice, reasons),
    buttons: offered(offer, index, ...REROLLS.map((key): Wanted => [key, i18nText(`TI.Reroll.${key}`), "rotate"])),
  };
}

/** What Apply will do and the HP that it comes to, for those who may observe the target. */
function previewOf(useData: UseData, row: Row): { lines: Text[]; amount?: string } {
  const [model] = modelsOf(TitanActorModel, observes(row.who) ? [actorAt(row.who.uuid)] : []);
  const isKnown = !useData.save && hasEffect(useData);
  if (row.mana) return { lines: [i18nText("TI.Fact.recycles", { amount: row.mana })] };
  if (!model) return { lines: [] };
  const healing = healingOn(useData, row);
  if (!attacksOn(useData, row).length)
    return { lines: [], ...(isKnown && healing !== null && { amount: signed(healing) }) };
  const target = plain(model);
  const [attacker] = modelsOf(TitanActorModel, [actorAt(userOn(useData, row)?.uuid ?? "")]).map(plain);
  const hits = hitsOn(useData, row, target, attacker);
  const rules = (["defense", "resistance"] as const).flatMap((kind) =>
    modifiersOn(target, kind, facingOn(useData, row, attacker)).map(({ name, value }) =>
      reasonLine({ name, amount: amountText(kind, value) }),
    ),
  );
  const { defense, resistance } = guardOf(target.state, hits[0]?.gear ?? gearOf(target));
  const { facts } = inOrder(target.state, ...hits.map(ruleFor));
  const negated = negationOf(useData, target.state) ? [i18nText("TI.Attack.negated")] : [];
  return {
    lines: [...negated, i18nText("TI.Attack.guard", { defense, resistance }), ...rules, ...facts],
    ...(isKnown && { amount: String(sum(facts.map(({ amount = 0 }) => amount))) }),
  };
}

function tintOf({ attacks: [first], healing, condition }: UseData): string {
  if (first) return isOneOf(DAMAGE_KINDS, first.mode) ? first.mode : "physical";
  return present([healing !== null && "healing", condition && "harm"])[0] ?? "";
}

export function useView(card: Card<UseData>, offer: Offer): AttackCardView {
  const { data } = card;
  const { who, gate, healing, condition } = data;
  const rows = rowViews(card, offer, (row, index) => {
    const isCritical = isCriticalOn(data, row);
    const riders = hasEffect(data)
      ? ridersOnRow(data, row, "damage", "healing", ...(isCritical ? ["critical"] : []))
      : [];
    const runes = (["defense", "resistance"] as const).map((key): Wanted => [
      `${key}Rune`,
      i18nText(`TI.Attack.${key}Rune`),
      "shield-halved",
      { isAnswer: true },
    ]);
    // While an Apply is being written, its targets may have taken the hit already.
    const { lines = [], amount } = row.applied || card.isPending ? {} : previewOf(data, row);
    const attacker = data.users && userOn(data, row);
    return {
      ...(attacker && { name: localize("KERNEL.Card.attackerOn", { attacker, name: row.who }) }),
      verdict: isCritical ? localize("TI.Attack.critical") : "",
      tone: isCritical ? ("good" as const) : ("even" as const),
      lines: lines.map(localizeText),
      preview: lines.map(localizeText),
      notes: riderNotes(riders, userOn(data, row), row.who, (rider) =>
        riderText({ ...rider, formula: String(totalOfRiders([rider])) }),
      ),
      amount,
      buttons: offered(offer, index, ...runes, APPLY),
    };
  });
  const others = [
    gate && { value: gate.face, label: localize(gate.passed ? "KERNEL.success" : "KERNEL.failure") },
    healing !== null && {
      value: healing,
      tint: "healing",
      label: data.healsUser
        ? localize("KERNEL.Heals.toUser", { label: poolName("hp") })
        : localize("TI.Item.FIELDS.healing.label"),
    },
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
    who: data.users ? null : who,
    subheading: present<Text>([
      data.users && i18nText("KERNEL.Card.attacks", { count: data.attacks.length }),
      data.save && saveText(data.save),
      ...data.inflicts.map(inflictedTitle).filter((name) => name !== data.title),
    ])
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
