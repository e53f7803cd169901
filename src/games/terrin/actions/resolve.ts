/** What an exchange leaves behind: boosts, aspects, infusions, preparations, recovery and a hit. */
import { named, say } from "../../../kernel/language.ts";
import { oneLine, readChoice, readOptions, readWhole, readWholeOr } from "../../../kernel/rules/entry.ts";
import { LIMITS } from "../../../kernel/rules/limits.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { changed, news, phrase } from "../../../kernel/rules/text.ts";
import { recordOf } from "../../../kernel/rules/values.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { applyAndReport, defineAction, macroAction } from "../../../kernel/transactions/actions.ts";
import { report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorAt, actorRef, requireActor } from "../../../kernel/utils/actor-ref.ts";
import { requireCompanion, requireOwner } from "../../../kernel/utils/permissions.ts";
import type { Aim, Exchange } from "../data/message.ts";
import { Ritual } from "../models/items.ts";
import { Persona, personaAt, personaOf } from "../models/persona.ts";
import { currentStage, findStage } from "../models/stage.ts";
import { shiftsOf } from "../rolls/fate-roll.ts";
import { preparationsFor } from "../rules/essence.ts";
import { spoilsOf } from "../rules/fate.ts";
import { absorb, type Absorbing, beginRecovery, takeOut } from "../rules/harm.ts";
import { addInfusion, infusionInvokes } from "../rules/magic.ts";
import { ASPECTS, BOXES, SLOTS, TRACKS } from "../rules/state.ts";
import { dropInvokes, grant, newHeld } from "./invokes.ts";

export interface Resolving {
  tradesForBoost: boolean;
  /** The key of the infusion to discard, or "new" for the one just made. */
  discard: string;
}

export function placeAspect(transaction: Transaction, text: string): string {
  const id = foundry.utils.randomID();
  transaction.apply(currentStage(), (state) =>
    changed(state, { aspects: [...state.aspects, { id, text }], closed: "" }, news("TE.Fact.aspect", { text })),
  );
  return id;
}

function prepare(
  transaction: Transaction,
  caster: Persona,
  { ritual: id, name }: Aim & { kind: "prepare" },
  invokes: number,
): void {
  const ritual = caster.itemsOf(Ritual).find((one) => one.id === id) ?? refuse("KERNEL.Refused.gone", { name });
  const held = { ...newHeld(name, "lasting", invokes), ritual: ritual.parent.uuid };
  transaction.editItem(caster, ritual, { preparations: [...ritual.preparations, { id: held.key, text: name }] });
  transaction.tell(
    caster,
    news("TE.Fact.prepared", { held: ritual.preparations.length + 1, needed: preparationsFor(ritual.rating) }),
  );
  grant(transaction, caster, held);
}

/** Invokes on what is part of a character outlast the scene. */
function grantOnAspect(
  transaction: Transaction,
  persona: Persona,
  { name, key }: Aim & { kind: "aspect" },
  count: number,
): void {
  const kind = persona.invokes.find((held) => held.key === key)?.kind ?? (key.includes(":") ? "lasting" : "scene");
  grant(transaction, persona, newHeld(name, kind, count, key || placeAspect(transaction, say(name))));
}

/** Returns the hit that the target has to absorb. */
export function resolveExchange(
  transaction: Transaction,
  exchange: Exchange,
  { tradesForBoost, discard }: Resolving,
  user: User,
): number {
  const { aim, action, defender, target } = exchange;
  const shifts = shiftsOf(exchange) ?? refuse("TE.Refused.unopposed");
  const actor = personaAt(exchange.actor.who);
  if (aim.kind === "brew") {
    const infusion = newHeld(aim.name, "infusion", infusionInvokes(shifts));
    if (infusion.count)
      transaction.apply(actor, (state) => addInfusion(state, infusion, discard === "new" ? infusion.key : discard));
    return 0;
  }

  const spoils = spoilsOf(action, shifts, { tradesForBoost, isExisting: aim.kind === "aspect" && Boolean(aim.key) });
  const [opponent] = modelsOf(Persona, [defender && actorAt(defender.who.uuid)]);
  if (spoils.boost) grant(transaction, actor, newHeld(exchange.heading, "boost"));
  if (spoils.opponentBoost && opponent && defender) grant(transaction, opponent, newHeld(defender.title, "boost"));
  if (aim.kind === "aspect" && spoils.invokes) grantOnAspect(transaction, actor, aim, spoils.invokes);
  if (aim.kind === "aspect" && spoils.opponentInvoke && opponent) grantOnAspect(transaction, opponent, aim, 1);
  if (aim.kind === "prepare" && spoils.invokes) prepare(transaction, actor, aim, spoils.invokes);
  if (aim.kind === "learn" && shifts >= 0) {
    transaction.createItem(actor, { name: aim.name, type: "terrinFormula", system: {} });
    transaction.tell(actor, news("TE.Fact.learns", { name: aim.name }));
  }
  if (aim.kind === "treat" && shifts >= 0) {
    requireCompanion(requireActor(aim.patient), user);
    transaction.apply(personaAt(aim.patient), (state) => beginRecovery(state, aim.slot, findStage()?.running ?? false));
  }
  return (defender ?? target) ? (spoils.hit ?? 0) : 0;
}

/** Whoever inflicts a consequence gets a free invoke on it. Null is being taken out. */
export function absorbHit(
  transaction: Transaction,
  victim: Persona,
  hit: number,
  absorbing: Absorbing | null,
  attacker?: Persona,
): void {
  const extreme = absorbing?.extreme ? [[absorbing.extreme.replaces, absorbing.extreme.text] as const] : [];
  const gained = [...Object.entries(absorbing?.consequences ?? {}), ...extreme].map(([key, text]) =>
    newHeld(text, "lasting", 1, `${victim.parent.uuid}:${key}`),
  );
  transaction.apply(victim, (state) => (absorbing ? absorb(state, hit, absorbing) : takeOut(state)));
  // Free invokes on what stood in the same place before do not pass to it.
  dropInvokes(transaction, ({ key }) => gained.some((held) => held.key === key));
  if (attacker) for (const held of gained) grant(transaction, attacker, held);
}

export function readAbsorbing(raw: unknown): Absorbing | null {
  if (raw === null) return null;
  const { track, box, consequences = {}, extreme } = readOptions(raw, ["track", "box", "consequences", "extreme"]);
  const [texts, worst] = [
    readOptions(consequences, SLOTS),
    extreme ? readOptions(extreme, ["replaces", "text"]) : undefined,
  ];
  return {
    track: readChoice(track ?? "physical", phrase("TE.Sheet.stress"), named(TRACKS, "TE.Track")),
    box: readWholeOr(0, box, phrase("TE.Roll.box"), { min: 0, max: BOXES.length }),
    consequences: recordOf(
      SLOTS.filter((slot) => slot in texts),
      (slot) => oneLine(texts[slot]),
    ),
    extreme: worst
      ? {
          replaces: readChoice(worst.replaces, phrase("TE.Roll.replaces"), named(ASPECTS, "TE.Field.aspects")),
          text: oneLine(worst.text),
        }
      : null,
  };
}

/** A hit that comes from no card. */
export const takeHit = macroAction(
  "terrinTakeHit",
  (transaction, actor: unknown, shifts: unknown, absorbing: unknown) => {
    const victim = personaOf(actor);
    requireOwner(victim.parent, transaction.user);
    const hit = readWhole(shifts, phrase("TE.Roll.shifts"), { min: 1, max: LIMITS.stat });
    absorbHit(transaction, victim, hit, readAbsorbing(absorbing));
    return report(phrase("TE.Card.hit", { hit }), "burst", { speaker: actorRef(victim.parent) });
  },
);

export const setTakenOut = defineAction("terrin.setTakenOut", (transaction, persona: Persona, out: boolean) =>
  applyAndReport(transaction, persona, phrase("TE.Field.out"), "flag", (state) =>
    out ? takeOut(state) : changed(state, { out }, news("TE.Fact.backIn")),
  ),
);
