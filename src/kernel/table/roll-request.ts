import { gameOf, games } from "../games.ts";
import { say } from "../language.ts";
import { type ActorModel, actorModelOf, type ModelOf } from "../models/actor-model.ts";
import type { Who } from "../models/card-model.ts";
import { showDice } from "../modules/dice-so-nice.ts";
import { type Audience, audienceFor, audienceOf, EVERYONE } from "../outcomes/audience.ts";
import { button, type Button, type Card, type CardKind, cardKindOf, type Press } from "../outcomes/card-kind.ts";
import { cardOf, carryOut, saveCard, transact } from "../outcomes/cards.ts";
import { namesRow } from "../outcomes/rows.ts";
import type { Tone } from "../outcomes/views.ts";
import {
  actorAt,
  isOffstage,
  knowsDice,
  ownsWho,
  requireActor,
  requireGM,
  requireOwner,
  whoIs,
} from "../outcomes/who.ts";
import { refuse } from "../rules/refusal.ts";
import type { Text } from "../rules/text.ts";
import type { Form } from "../sheets/form.ts";
import { presentMembers } from "./party.ts";
import { playing, selected } from "./selection.ts";

/** A check in the few words that fit on a row. */
export interface CheckResult {
  total: string;
  verdict: Text;
  tone: Tone;
  detail: Text;
}

/** A check as one game words it, in plain data that can sit on a card. */
export interface Asked<Check = object> {
  title: Text;
  /** Shown to players only when the roll is open. */
  difficulty: Text;
  check: Check;
}

export interface CheckSource {
  /** The GM's fields in the request dialog. */
  choose(form: Form): Asked;
  /** Rolls for one actor, and posts nothing. A blind roll's dialog shows no difficulty. */
  roll(actor: Actor, check: never, audience: Audience, skipDialog: boolean): Promise<(Reply & { roll: Roll }) | null>;
}

/** One actor's roll. `card` is the same roll as a card of its own, on which its owner could reroll or invoke. */
interface Reply {
  result: CheckResult;
  card?: { type: string; data: object } | undefined;
}

interface RollRequest extends Asked {
  game: string;
  blind: boolean;
  /** `opened` is the id of the card that a row was opened onto, which the row then follows. */
  rows: (Partial<Reply> & { who: Who; opened?: string })[];
}

type Results = Record<string, Reply>;

function openRows({ data, key, user }: Press<RollRequest>): number[] {
  return data.rows.flatMap(({ who, result }, index) =>
    !result && namesRow(key, index) && ownsWho(user, who) ? index : [],
  );
}

const diceAudience = ({ data, message }: Card<RollRequest>): Audience =>
  data.blind ? audienceFor("blind") : audienceOf(message);

const answer = button<RollRequest, Results>({
  check(press) {
    if (!openRows(press).length) refuse("KERNEL.Refused.notYourRoll");
  },
  async ask(press, skipDialog) {
    const checks = games().find(({ id }) => id === press.data.game)?.checks;
    const rolls: Roll[] = [];
    const results: Results = {};
    for (const [index, { who }] of press.data.rows.entries()) {
      if (!openRows(press).includes(index)) continue;
      const rolled = await checks?.roll(
        requireActor(who),
        press.data.check as never,
        diceAudience(press),
        skipDialog || press.key === "all",
      );
      if (!rolled) return null;
      rolls.push(rolled.roll);
      results[index] = { result: rolled.result, card: rolled.card };
    }
    await showDice(rolls, diceAudience(press));
    return results;
  },
  run(press, results) {
    const open = openRows(press);
    const rows = press.data.rows.map((row, index) =>
      open.includes(index) ? { ...results[index], who: row.who } : row,
    );
    return saveCard(press, { data: { ...press.data, rows } });
  },
});

function closedRow({
  data,
  key,
  user,
}: Press<RollRequest>): Required<Pick<RollRequest["rows"][number], "who" | "card">> {
  const { who, card, opened } = data.rows[Number(key)] ?? refuse("KERNEL.Refused.notACard");
  const isOwn = ownsWho(user, who) && actorModelOf(actorAt(who.uuid))?.kind.isCharacter;
  return card && isOwn && !opened && !data.blind ? { who, card } : refuse("KERNEL.Refused.rowClosed");
}

const open: Button<RollRequest> = {
  check: (press) => void closedRow(press),
  run(press) {
    const { who, card } = closedRow(press);
    const withCard = ({ id }: ChatMessage): RollRequest["rows"] =>
      press.data.rows.map((row, index) => (index === Number(press.key) ? { ...row, opened: id ?? "" } : row));
    return carryOut(
      () => ({
        type: card.type,
        data: card.data,
        speaker: who,
        author: press.user,
        audience: audienceOf(press.message),
      }),
      (posted) => saveCard(press, { data: { ...press.data, rows: withCard(posted) } }),
    );
  },
};

function resultNow({ result, opened = "" }: RollRequest["rows"][number]): CheckResult | undefined {
  const card = game.messages.get(opened);
  return (card && !cardOf(card).undone ? cardKindOf(card)?.result?.(cardOf<never>(card).data) : undefined) ?? result;
}

export const requestCard: CardKind<RollRequest> = {
  template: "kernel/request",
  buttons: { answer, open },
  watches: ({ rows }) => rows.flatMap(({ opened }) => (opened ? `ChatMessage.${opened}` : [])),
  view({ data }, offer) {
    const isHidden = data.blind && !game.user.isGM;
    const rows = data.rows
      .map((row) => ({ who: row.who, result: resultNow(row) }))
      .map(({ who, result }, index) => ({
        open: offer("open", index),
        name: who.name,
        answered: Boolean(result),
        result: result &&
          !isHidden && { ...result, verdict: say(result.verdict), detail: knowsDice(who) ? say(result.detail) : "" },
        roll: offer("answer", index),
      }));
    const all = rows.filter(({ roll }) => roll).length > 1 && offer("answer", "all");
    return {
      game: data.game,
      title: say(data.title),
      difficulty: isHidden ? "" : say(data.difficulty),
      blind: data.blind,
      rows,
      all,
    };
  },
};

function draftOf(
  actors: Actor[],
  asked: Asked,
  blind: boolean,
  replies: Reply[] = [],
): { type: string; data: RollRequest } {
  const game = gameOf(actors[0])?.id ?? refuse("KERNEL.Refused.nobodyChosen");
  const rows = actors.map((actor, index) => ({
    who: whoIs(actor),
    result: replies[index]?.result,
    card: replies[index]?.card,
  }));
  return { type: "request", data: { ...asked, game, blind, rows } };
}

export function postRollRequest(actors: Actor[], asked: Asked, blind: boolean): Promise<ChatMessage> {
  requireGM();
  return transact(() => ({ ...draftOf(actors, asked, blind), audience: EVERYONE }));
}

/** What a check's link does: it rolls for whom the user is playing, and a GM with no token selected asks the party. */
export function rollOrRequest<Model extends ActorModel>(
  kind: ModelOf<Model>,
  asked: Asked,
  roll: (model: Model) => Promise<unknown>,
): Promise<unknown> {
  return game.user.isGM && !selected(kind).length
    ? postRollRequest(presentMembers(), asked, false)
    : roll(playing(kind)[0]);
}

/** Rolls one check for several of this user's actors, on one card. Those hidden from the players get a card that only GMs see. */
export async function rollTogether(actors: Actor[], asked: Asked): Promise<void> {
  for (const actor of actors) requireOwner(actor);
  for (const isHidden of [false, true]) {
    const group = actors.filter((actor) => isOffstage(actor) === isHidden);
    if (group.length) await rollOnOneCard(group, asked, audienceFor(isHidden ? "gm" : undefined));
  }
}

async function rollOnOneCard(actors: Actor[], asked: Asked, audience: Audience): Promise<ChatMessage> {
  const rolled = await Promise.all(
    actors.map(
      async (actor) =>
        (await gameOf(actor)?.checks.roll(actor, asked.check as never, audience, true)) ??
        refuse("KERNEL.Refused.nobodyChosen"),
    ),
  );
  return postResults(actors, asked, rolled, audience);
}

export function postResults(
  actors: Actor[],
  asked: Asked,
  rolled: (Reply & { roll: Roll })[],
  audience: Audience,
): Promise<ChatMessage> {
  return transact(() => ({
    ...draftOf(actors, asked, false, rolled),
    rolls: rolled.map(({ roll }) => roll),
    audience,
  }));
}
