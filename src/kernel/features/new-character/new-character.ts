/** What making a character is in every game. The builder's window loads on first use. */
import { type ActorModel, readName, unsavedActor } from "../../data/index.ts";
import { changesBetween, i18nText, NO_PIECES, numberAt, publicLine, refuse, valueAt } from "../../rules/index.ts";
import { defineAction, type Draft, report, type Transaction } from "../../transactions/index.ts";
import {
  actorRef,
  dataOf,
  handedOver,
  type ItemData,
  type Listing,
  listings,
  type Patch,
  requireOwner,
} from "../../utils/index.ts";

export interface Identity {
  name?: string | undefined;
  img?: string | undefined;
}

export function requireBlank(transaction: Transaction, model: ActorModel): void {
  requireOwner(model.parent, transaction.user);
  if (!model.kind.isCharacter || !model.isBlank) refuse("KERNEL.Refused.alreadyMade");
}

/** Two users can have the same level's dialog open, and it is taken once. */
export function requireNextLevel({ parent, level: held }: ActorModel & { level: number }, level = held + 1): void {
  if (level !== held + 1) refuse("KERNEL.Refused.levelTaken", { name: actorRef(parent), level: held });
}

/** Names the character, and returns the card. `values` are by their paths under `system`. */
export function finishCharacter(
  transaction: Transaction,
  { parent }: ActorModel,
  { name = parent.name, img }: Identity,
  values: Patch = {},
): Draft {
  const system = Object.entries(values).map(([path, value]) => [`system.${path}`, value] as const);
  transaction.documents.edit(parent.uuid, {
    name: readName(name),
    ...(img && { img }),
    ...Object.fromEntries(system),
  });
  const speaker = { ...actorRef(parent), name };
  for (const section of transaction.sections) section.who = speaker;
  return report(i18nText("KERNEL.Builder.made"), "user-plus", { speaker });
}

export function gainItem(transaction: Transaction, model: ActorModel, item: ItemData): void {
  transaction.createItem(model, item);
  transaction.addFacts(model, publicLine("KERNEL.Fact.gains", { name: item.name }));
}

/** The characters in the compendiums that this user may look at. */
export const readyMadeFor = ({ parent }: ActorModel): Listing[] =>
  listings("Actor", parent.type).filter(({ isVisible, uuid }) => isVisible && uuid.startsWith("Compendium."));

/** Only what the pattern has filled in is copied, so what the actor has been given so far stays. */
export const takeReadyMade = defineAction(
  "takeReadyMade",
  (transaction, model: ActorModel, pattern: ActorModel, identity: Identity) => {
    const { parent } = pattern;
    requireBlank(transaction, model);
    if (parent.type !== model.parent.type || !parent.pack || !parent.testUserPermission(transaction.user, "OBSERVER"))
      refuse("KERNEL.Refused.notOwner", { name: parent.name });
    const filled = changesBetween(
      unsavedActor({ name: parent.name, type: parent.type }).toObject().system,
      pattern.stored,
      NO_PIECES,
    );
    const money = (path: string): number => (model.kind.currencies.includes(path) ? numberAt(model, path) : 0);
    for (const item of parent.items) gainItem(transaction, model, handedOver(dataOf(item), item, model.parent));
    const values = filled
      .filter(({ path }) => path !== "biography" || !model.biography)
      .map(({ path, to }) => [path, typeof to === "number" ? to + money(path) : to] as const);
    // Whatever the blank character's pools held was measured against other maximums.
    const pools = model.kind.bars.map((pool) => [`${pool}.value`, valueAt(pattern.stored, `${pool}.value`)] as const);
    return finishCharacter(transaction, model, identity, Object.fromEntries([...values, ...pools]));
  },
);
