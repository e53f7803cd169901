/** What an exchange leaves behind: boosts, aspects, infusions, preparations, recovery and a hit. */
import { modelsOf } from "../../../kernel/data/index.ts";
import {
  changed,
  i18nText,
  oneLine,
  publicLine,
  readChoice,
  readIntegerOr,
  readOptions,
  recordOf,
  refuse,
} from "../../../kernel/rules/index.ts";
import { applyRuleAndPost } from "../../../kernel/table/index.ts";
import { defineAction, definePublicAction, report, type Transaction } from "../../../kernel/transactions/index.ts";
import {
  actorAt,
  actorRef,
  localize,
  localizedChoices,
  localizeText,
  requireActor,
  requireCompanion,
  requireOwner,
} from "../../../kernel/utils/index.ts";
import { characterAt, TerrinActorModel } from "../data/actor/character.ts";
import { currentScene, findScene } from "../data/actor/scene.ts";
import { RitualModel } from "../data/item.ts";
import type { Exchange, Purpose } from "../data/message.ts";
import { shiftsOf } from "../dice/fate-roll.ts";
import { preparationsFor } from "../rules/essence.ts";
import { gainsOf } from "../rules/fate.ts";
import { absorb, type Absorbing, beginRecovery, takeOut } from "../rules/harm.ts";
import { addInfusion, infusionInvokes } from "../rules/magic.ts";
import { ASPECTS, BOXES, SLOTS, TRACKS } from "../rules/state.ts";
import { dropInvokes, grant, newInvokes } from "./invokes.ts";

export interface Resolving {
  tradesForBoost: boolean;
  /** The key of the infusion to discard, or "new" for the one just made. */
  discard: string;
}

export function placeAspect(transaction: Transaction, text: string): string {
  const id = foundry.utils.randomID();
  transaction.allow(currentScene());
  transaction.apply(currentScene(), (state) =>
    changed(state, { aspects: [...state.aspects, { id, text }], closed: "" }, publicLine("TE.Fact.aspect", { text })),
  );
  return id;
}

function prepare(
  transaction: Transaction,
  caster: TerrinActorModel,
  { ritual: id, name }: Purpose & { kind: "prepare" },
  invokes: number,
): void {
  const ritual = caster.itemsOf(RitualModel).find((one) => one.id === id) ?? refuse("KERNEL.Refused.gone", { name });
  const held = { ...newInvokes(name, "lasting", invokes), ritual: ritual.parent.uuid };
  transaction.editItem(caster, ritual, { preparations: [...ritual.preparations, { id: held.key, text: name }] });
  transaction.addFacts(
    caster,
    publicLine("TE.Fact.prepared", { held: ritual.preparations.length + 1, needed: preparationsFor(ritual.rating) }),
  );
  grant(transaction, caster, held);
}

/** Invokes on what is part of a character outlast the scene. */
function grantOnAspect(
  transaction: Transaction,
  character: TerrinActorModel,
  { name, key }: Purpose & { kind: "aspect" },
  count: number,
): void {
  const kind = character.invokes.find((held) => held.key === key)?.kind ?? (key.includes(":") ? "lasting" : "scene");
  grant(transaction, character, newInvokes(name, kind, count, key || placeAspect(transaction, localizeText(name))));
}

/** Returns the hit that the target has to absorb. */
export function resolveExchange(
  transaction: Transaction,
  exchange: Exchange,
  { tradesForBoost, discard }: Resolving,
  user: User,
): number {
  const { purpose, action, defender, target } = exchange;
  const shifts = shiftsOf(exchange) ?? refuse("TE.Refused.unopposed");
  const actor = characterAt(exchange.actor.who);
  if (purpose.kind === "brew") {
    const infusion = newInvokes(purpose.name, "infusion", infusionInvokes(shifts));
    if (infusion.count)
      transaction.apply(actor, (state) => addInfusion(state, infusion, discard === "new" ? infusion.key : discard));
    return 0;
  }

  const gains = gainsOf(action, shifts, {
    tradesForBoost,
    isExisting: purpose.kind === "aspect" && Boolean(purpose.key),
  });
  const [opponent] = modelsOf(TerrinActorModel, [defender && actorAt(defender.who.uuid)]);
  if (gains.boost) grant(transaction, actor, newInvokes(exchange.heading, "boost"));
  if (gains.opponentBoost && opponent && defender) grant(transaction, opponent, newInvokes(defender.title, "boost"));
  if (purpose.kind === "aspect" && gains.invokes) grantOnAspect(transaction, actor, purpose, gains.invokes);
  if (purpose.kind === "aspect" && gains.opponentInvoke && opponent) grantOnAspect(transaction, opponent, purpose, 1);
  if (purpose.kind === "prepare" && gains.invokes) prepare(transaction, actor, purpose, gains.invokes);
  if (purpose.kind === "learn" && shifts >= 0) {
    transaction.createItem(actor, { name: purpose.name, type: "terrinFormula", system: {} });
    transaction.addFacts(actor, publicLine("TE.Fact.learns", { name: purpose.name }));
  }
  if (purpose.kind === "treat" && shifts >= 0) {
    requireCompanion(requireActor(purpose.patient), user);
    transaction.allow(characterAt(purpose.patient));
    transaction.apply(characterAt(purpose.patient), (state) =>
      beginRecovery(state, purpose.slot, findScene()?.running ?? false),
    );
  }
  return (defender ?? target) ? (gains.hit ?? 0) : 0;
}

/** Whoever inflicts a consequence gets a free invoke on it. Null is being taken out. */
export function absorbHit(
  transaction: Transaction,
  victim: TerrinActorModel,
  hit: number,
  absorbing: Absorbing | null,
  attacker?: TerrinActorModel,
): void {
  const extreme = absorbing?.extreme ? [[absorbing.extreme.replaces, absorbing.extreme.text] as const] : [];
  const gained = [...Object.entries(absorbing?.consequences ?? {}), ...extreme].map(([key, text]) =>
    newInvokes(text, "lasting", 1, `${victim.parent.uuid}:${key}`),
  );
  transaction.apply(victim, (state) => (absorbing ? absorb(state, hit, absorbing) : takeOut(state)));
  // Free invokes on what stood in the same place before do not pass to it.
  dropInvokes(transaction, ({ key }) => gained.some((held) => held.key === key));
  if (!attacker) return;
  transaction.allow(attacker);
  for (const held of gained) grant(transaction, attacker, held);
}

export function readAbsorbing(raw: unknown): Absorbing | null {
  if (raw === null) return null;
  const { track, box, consequences = {}, extreme } = readOptions(raw, ["track", "box", "consequences", "extreme"]);
  const [texts, worst] = [
    readOptions(consequences, SLOTS),
    extreme ? readOptions(extreme, ["replaces", "text"]) : undefined,
  ];
  return {
    track: readChoice(track ?? "physical", i18nText("TE.Sheet.stress"), localizedChoices(TRACKS, "TE.Track")),
    box: readIntegerOr(0, box, i18nText("TE.Roll.box"), { min: 0, max: BOXES.length }),
    consequences: recordOf(
      SLOTS.filter((slot) => slot in texts),
      (slot) => oneLine(texts[slot]),
    ),
    extreme: worst
      ? {
          replaces: readChoice(
            worst.replaces,
            i18nText("TE.Roll.replaces"),
            recordOf(ASPECTS, (key) => localize(`TE.Actor.FIELDS.aspects.${key}.label`)),
          ),
          text: oneLine(worst.text),
        }
      : null,
  };
}

/** A hit that comes from no card. */
export const takeHit = definePublicAction(
  "terrinTakeHit",
  (transaction, victim: TerrinActorModel, hit: number, absorbing: Absorbing | null) => {
    requireOwner(victim.parent, transaction.user);
    absorbHit(transaction, victim, hit, absorbing);
    return report(i18nText("TE.Card.hit", { hit }), "burst", { speaker: actorRef(victim.parent) });
  },
);

export const setTakenOut = defineAction(
  "terrin.setTakenOut",
  (transaction, character: TerrinActorModel, out: boolean) =>
    applyRuleAndPost(transaction, character, i18nText("TE.Actor.FIELDS.out.label"), "flag", (state) =>
      out ? takeOut(state) : changed(state, { out }, publicLine("TE.Fact.backIn")),
    ),
);
