import { create, update } from "../documents/writes.ts";
import { words } from "../language.ts";
import { actorModelOf } from "../models/actor-model.ts";
import { cardModelOf, type Effects, type Who } from "../models/card-model.ts";
import { ALREADY_SHOWN, showDice } from "../modules/dice-so-nice.ts";
import { refuse } from "../rules/refusal.ts";
import type { Text } from "../rules/text.ts";
import { type Audience, audienceFor, audienceOf, EVERYONE } from "./audience.ts";
import type { Amendment, Card } from "./card-kind.ts";
import { Ledger } from "./ledger.ts";
import { queued } from "./queue.ts";
import { reversalOf } from "./reversal.ts";
import { actorAt, isOffstage } from "./who.ts";
import { actorsIn, opposite, write } from "./write.ts";

export interface Draft<Data = object> {
  type: string;
  data: Data;
  speaker?: Who | undefined;
  /** Evaluated rolls, or their JSON when another client rolled them. */
  rolls?: (Roll | string)[];
  audience?: Audience | undefined;
  /** The user whose card it is, when the GM's client posts it for them. */
  author?: User;
}

export interface Report {
  title: Text;
  icon: string;
  /** The id of the card whose button made it. */
  source?: string;
  /** The time at which the clock set it off. The clock is not undone past it while it stands. */
  dueAt?: number;
}

export const report = (title: Text, icon: string, rest: Partial<Draft<Report>> = {}): Draft<Report> => ({
  type: "report",
  data: { title, icon },
  ...rest,
});

/** Dice obey the roll mode. Plain bookkeeping is public, unless it would give away an NPC that nobody has met. */
function defaultAudience({ rolls }: Draft, { sections }: Effects): Audience {
  if (rolls?.length) return audienceFor();
  const actors = sections.flatMap(({ who }) => actorAt(who.uuid) ?? []);
  return actors.length && actors.every(isOffstage) ? audienceFor("gm") : EVERYONE;
}

function post(draft: Draft, effects: Effects, wasShown: boolean): Promise<ChatMessage> {
  const rolls = (draft.rolls ?? []).map((roll) => (typeof roll === "string" ? roll : JSON.stringify(roll)));
  const actor = draft.speaker && actorAt(draft.speaker.uuid);
  return create("ChatMessage", {
    type: draft.type,
    author: (draft.author ?? game.user).id,
    system: { card: { data: draft.data, effects } },
    // Each viewer draws the card from its data, so what is stored for all to read says nothing.
    content: `<p class="tm-placeholder">${Handlebars.escapeExpression(words("KERNEL.Card.placeholder"))}</p>`,
    speaker: {
      alias: (draft.speaker ?? draft.author ?? game.user).name,
      actor: actor?.hasPlayerOwner ? actor.id : null,
    },
    rolls,
    sound: rolls.length && !wasShown ? CONFIG.sounds.dice : null,
    flags: wasShown ? ALREADY_SHOWN : {},
    ...draft.audience,
  });
}

/** Consequences wait for 3D dice to land. If their actors changed meanwhile, they are laid over that change. */
async function afterDice(
  effects: Effects,
  show: () => Promise<boolean>,
): Promise<{ effects: Effects; wasShown: boolean }> {
  const snapshot = (): string =>
    JSON.stringify(actorsIn(effects.entries).map((uuid) => actorModelOf(actorAt(uuid))?.stored));
  const before = snapshot();
  const wasShown = await show();
  if (!wasShown || snapshot() === before) return { effects, wasShown };
  return {
    wasShown,
    effects: { sections: effects.sections, entries: reversalOf(effects.entries.map(opposite).toReversed(), game.user) },
  };
}

export type Work = (ledger: Ledger) => Draft | Promise<Draft>;

/** Rules, writes and posts, for a caller that already holds the queue. `then` is reversed with the rest if it fails. */
export async function carryOut(work: Work, then?: (card: ChatMessage) => Promise<unknown>): Promise<ChatMessage> {
  const ledger = new Ledger();
  const drafted = await work(ledger);
  const [ruled, rolls] = [ledger.close(), [...(drafted.rolls ?? []), ...ledger.rolls]];
  const audience = drafted.audience ?? defaultAudience({ ...drafted, rolls }, ruled);
  const { effects, wasShown } = await afterDice(ruled, () =>
    showDice(ruled.entries.length ? rolls : [], audience, drafted.author),
  );
  return write(effects.entries, async () => {
    const card = await post({ ...drafted, rolls, audience }, effects, wasShown);
    await then?.(card).catch(async (failure: unknown) => {
      await card.delete();
      throw failure;
    });
    return card;
  });
}

/** The one way that an action changes actors: rule, check, write, and post one card that can undo it. */
export const transact = (work: Work): Promise<ChatMessage> => queued(() => carryOut(work));

/** For a change too small for a card, such as an action pip. */
export const writeQuietly = (work: (ledger: Ledger) => void): Promise<void> =>
  queued(() => {
    const ledger = new Ledger();
    work(ledger);
    return write(ledger.close().entries, () => Promise.resolve());
  });

export function cardOf<Data>(message: ChatMessage): Card<Data> {
  const model = cardModelOf(message) ?? refuse("KERNEL.Refused.notACard");
  return { message, data: model.card.data as Data, effects: model.effects, undone: model.undone };
}

export async function saveCard<Data>({ message }: Card<Data>, card: { data?: Data; effects?: Effects }): Promise<void> {
  await update(message, { system: { card } });
}

/** Adds to what a card did. Its undo then reverses both. */
export async function amend<Data>(
  card: Card<Data>,
  work: Amendment<Data>,
  earlier: Effects = card.effects,
): Promise<void> {
  const ledger = new Ledger();
  const data = await work(ledger);
  const { sections, entries, costs } = (
    await afterDice(ledger.close(), () => showDice(ledger.rolls, audienceOf(card.message)))
  ).effects;
  const effects: Effects = { sections: [...earlier.sections, ...sections], entries: [...earlier.entries, ...entries] };
  if (costs)
    effects.costs = {
      sections: earlier.sections.length + costs.sections,
      entries: earlier.entries.length + costs.entries,
    };
  await write(entries, () => saveCard(card, { data, effects }));
}

/** Replaces a card's consequences, as a reroll does: takes them back, then rules again. Its price stays paid. */
export function redo<Data>(card: Card<Data>, user: User, work: Amendment<Data>): Promise<void> {
  const { sections, entries, costs = { sections: 0, entries: 0 } } = card.effects;
  const kept = { sections: sections.slice(0, costs.sections), entries: entries.slice(0, costs.entries) };
  return write(reversalOf(entries.slice(costs.entries), user), () => amend(card, work, kept));
}
