/** Giving an item a false face, and taking it off again by a check or at the GM's word. */
import { type Asked, gameOf, type Reply } from "../../config/index.ts";
import {
  type ActorModel,
  creatureModelOf,
  IdentifiableModel,
  type ItemModel,
  modelOf,
  type Truth,
} from "../../data/index.ts";
import { checksDraft } from "../../roll-requests/index.ts";
import { type Audience, EVERYONE, i18nText, passes, publicLine, refuse, type Text } from "../../rules/index.ts";
import {
  action,
  definePublicAction,
  defineRoll,
  type Draft,
  report,
  type Transaction,
} from "../../transactions/index.ts";
import {
  actorRef,
  audienceFor,
  dataOf,
  iconPath,
  type ItemData,
  localize,
  requireGM,
  requireOwner,
  requireWriter,
  withSecretsKept,
} from "../../utils/index.ts";

export type Disguise = Pick<Truth, "name" | "img" | "description" | "price" | "difficulty">;

export const identifiableOf = (value: unknown): IdentifiableModel =>
  modelOf(IdentifiableModel, value, i18nText("KERNEL.Wanted.identifiable"));

/** Low, and the same for everything, so that it says nothing of the true price. */
const FALSE_PRICE = 10;

export const usualDisguise = ({ kind, parent }: IdentifiableModel): Disguise => ({
  name: localize("KERNEL.Treasure.falseName", { type: localize(`TYPES.Item.${parent.type}`).toLocaleLowerCase() }),
  img: iconPath(kind.icon),
  description: "",
  price: FALSE_PRICE,
  difficulty: gameOf(parent)?.checks.identifying?.usual ?? null,
});

/** An item's data with a false face in place of its own. */
export function disguised(item: IdentifiableModel, data: ItemData, disguise = usualDisguise(item)): ItemData {
  const { name, img, description, price, difficulty } = disguise;
  const truth: Truth = {
    name: data.name,
    img: data.img ?? "",
    description: item.stored.description,
    price: item.stored.price,
    difficulty,
    triedBy: [],
  };
  return { ...data, name, img, system: { ...data.system, description, price, truth } };
}

function revealed({ parent, trueName }: IdentifiableModel, { img, description, price }: Truth): ItemData {
  const data = dataOf(parent);
  const system = { ...data.system, description, price, truth: null };
  const whole = { ...data, name: trueName, img: img || data.img, system };
  return parent.actor?.hasPlayerOwner ? withSecretsKept(whole) : whole;
}

const truthOf = ({ stored, name }: IdentifiableModel): Truth =>
  stored.truth ?? refuse("KERNEL.Refused.identified", { name });

/** An action is played out in the world, so what is in a compendium has to be imported first. */
export function requireInWorld({ parent, name }: IdentifiableModel): void {
  if (parent.pack) refuse("KERNEL.Refused.inCompendium", { name });
}

const revealText = ({ name, trueName }: IdentifiableModel) =>
  publicLine("KERNEL.Treasure.turnsOut", { name, trueName });

const reportOf = (title: Text, icon: string, audience: Audience): Draft => report(title, icon, { audience });

export const disguise = definePublicAction(
  "disguise",
  (transaction, item: IdentifiableModel, given: Partial<Disguise>) => {
    requireGM(transaction.user);
    requireInWorld(item);
    if (item.isUnidentified) refuse("KERNEL.Refused.unidentifiedAlready", { name: item.name });
    const face = { ...usualDisguise(item), ...given };
    transaction.documents.put(item.parent.uuid, disguised(item, dataOf(item.parent), face));
    const title = i18nText("KERNEL.Treasure.passesFor", { trueName: item.name, name: face.name });
    return reportOf(title, "eye-slash", audienceFor("gm", transaction.user));
  },
);

/** The players are told only of what one of them holds. */
export const reveal = definePublicAction("reveal", (transaction, item: IdentifiableModel) => {
  requireGM(transaction.user);
  requireInWorld(item);
  transaction.documents.put(item.parent.uuid, revealed(item, truthOf(item)));
  const audience = item.parent.actor?.hasPlayerOwner ? EVERYONE : audienceFor("gm", transaction.user);
  return reportOf(revealText(item), "eye", audience);
});

/** Whoever holds an item may try once to identify it. */
export function attemptOn(item: IdentifiableModel, user: User): { holder: ActorModel; asked: Asked } {
  const { name, parent } = item;
  const { difficulty, triedBy } = truthOf(item);
  const holder = creatureModelOf(parent.actor) ?? refuse("KERNEL.Refused.holdToIdentify", { name });
  const identifying = gameOf(parent)?.checks.identifying;
  requireOwner(holder.parent, user);
  if (difficulty === null || !identifying) refuse("KERNEL.Refused.noCheckReveals", { name });
  if (holder.isFallen || !item.quantity) refuse("KERNEL.Refused.holdToIdentify", { name });
  if (triedBy.includes(holder.parent.uuid))
    refuse("KERNEL.Refused.triedToIdentify", { name, who: actorRef(holder.parent) });
  const asked = identifying.checkFor(holder, item, difficulty);
  return { holder, asked: { ...asked, title: i18nText("KERNEL.Treasure.identifying", { name, check: asked.title }) } };
}

function settle(transaction: Transaction, holder: ActorModel, item: IdentifiableModel, hasFailed: boolean): void {
  const truth = truthOf(item);
  if (hasFailed)
    transaction.editItem(holder, item, { truth: { ...truth, triedBy: [...truth.triedBy, holder.parent.uuid] } });
  else transaction.documents.put(item.parent.uuid, revealed(item, truth));
  transaction.addFacts(holder, hasFailed ? publicLine("KERNEL.Treasure.learnsNothing") : revealText(item));
}

const postAttempt = defineRoll(
  "identify",
  async (transaction, item: IdentifiableModel, rolled: Reply & { roll: Roll }, audience: Audience) => {
    const { holder, asked } = attemptOn(item, transaction.user);
    settle(transaction, holder, item, rolled.failedBy !== undefined);
    // Its outcome is written at once, so the roll cannot be opened and changed.
    return checksDraft(transaction, [holder.parent], asked, [{ ...rolled, card: undefined }], audience);
  },
);

/** Rolls the holder's check. It resolves to nothing if they close its dialog. */
export async function rollToIdentify(item: IdentifiableModel, skipDialog: boolean): Promise<ChatMessage | undefined> {
  const { holder, asked } = attemptOn(item, game.user);
  requireWriter(game.user.isGM);
  const audience = audienceFor();
  const rolled = await gameOf(item.parent)?.checks.roll(holder.parent, asked.check as never, audience, skipDialog);
  return rolled ? postAttempt(item, rolled, audience) : undefined;
}

export const identify = action("identify", rollToIdentify);

export const mayTryToIdentify = (item: ItemModel): boolean =>
  item instanceof IdentifiableModel && item.isUnidentified && passes(() => attemptOn(item, game.user));

const isGMsToChange = (item: ItemModel): boolean =>
  game.user.isGM && item instanceof IdentifiableModel && !item.parent.pack;

export const mayReveal = (item: ItemModel): boolean => isGMsToChange(item) && item.isUnidentified;

export const mayDisguise = (item: ItemModel): boolean => isGMsToChange(item) && !item.isUnidentified;
