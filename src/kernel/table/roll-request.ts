import { gameOf, games } from "../games.ts";
import { say } from "../language.ts";
import type { ActorModel, ModelOf } from "../models/actor-model.ts";
import type { Who } from "../models/card-model.ts";
import { showDice } from "../modules/dice-so-nice.ts";
import { type Audience, audienceFor, audienceOf, EVERYONE } from "../outcomes/audience.ts";
import { button, type Card, type CardKind, type Press } from "../outcomes/card-kind.ts";
import { saveCard, transact } from "../outcomes/cards.ts";
import type { Tone } from "../outcomes/views.ts";
import { knowsDice, ownsWho, requireActor, requireGM, requireOwner, whoIs } from "../outcomes/who.ts";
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
  roll(
    actor: Actor,
    check: never,
    audience: Audience,
    skipDialog: boolean,
  ): Promise<{ roll: Roll; result: CheckResult } | null>;
}

interface RollRequest extends Asked {
  game: string;
  blind: boolean;
  rows: { who: Who; result: CheckResult | null }[];
}

type Results = Record<string, CheckResult>;

function openRows({ data, key, user }: Press<RollRequest>): number[] {
  return data.rows.flatMap(({ who, result }, index) =>
    !result && (key === "all" || key === String(index)) && ownsWho(user, who) ? index : [],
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
      results[index] = rolled.result;
    }
    await showDice(rolls, diceAudience(press));
    return results;
  },
  run(press, results) {
    const open = openRows(press);
    const rows = press.data.rows.map((row, index) =>
      open.includes(index) ? { ...row, result: results[index] ?? null } : row,
    );
    return saveCard(press, { data: { ...press.data, rows } });
  },
});

export const requestCard: CardKind<RollRequest> = {
  template: "kernel/request",
  buttons: { answer },
  view({ data }, offer) {
    const isHidden = data.blind && !game.user.isGM;
    const rows = data.rows.map(({ who, result }, index) => ({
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
  results: CheckResult[] = [],
): { type: string; data: RollRequest } {
  const game = gameOf(actors[0])?.id ?? refuse("KERNEL.Refused.nobodyChosen");
  const rows = actors.map((actor, index) => ({ who: whoIs(actor), result: results[index] ?? null }));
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

/** Rolls one check for several of this user's actors, on one card. */
export async function rollTogether(actors: Actor[], asked: Asked): Promise<ChatMessage> {
  const audience = audienceFor();
  for (const actor of actors) requireOwner(actor);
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
  rolled: { roll: Roll; result: CheckResult }[],
  audience: Audience,
): Promise<ChatMessage> {
  return transact(() => ({
    ...draftOf(
      actors,
      asked,
      false,
      rolled.map(({ result }) => result),
    ),
    rolls: rolled.map(({ roll }) => roll),
    audience,
  }));
}
