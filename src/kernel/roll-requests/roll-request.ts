import {
  button,
  type Button,
  type Card,
  cardIn,
  ChatCard,
  type CheckResult,
  namesRow,
  type Offer,
  type Press,
  rollMarkOf,
} from "../chat/index.ts";
import { type Asked, gameOf, games, type Reply } from "../config/index.ts";
import { actorModelOf, actorRefField, withFields } from "../data/index.ts";
import { showDice } from "../dice/index.ts";
import {
  type ActorRef,
  type Audience,
  data,
  EVERYONE,
  type FieldsOf,
  flag,
  group,
  LIMITS,
  list,
  optional,
  readInteger,
  refuse,
  shape,
  storedText,
  text,
  withValueAt,
  word,
} from "../rules/index.ts";
import { defineRoll, type Draft, postCard, type Transaction } from "../transactions/index.ts";
import {
  actorAt,
  actorRef,
  audienceFor,
  audienceOf,
  isUnknownToPlayers,
  isUnseen,
  knowsDice,
  localizeText,
  ownsRef,
  portraitOf,
  requireActor,
  requireGM,
  requireOwner,
} from "../utils/index.ts";

interface RollRequest extends Asked {
  game: string;
  blind: boolean;
  /** `opened` is the id of the card that a row was opened onto, which the row then follows. */
  rows: (Partial<Omit<Reply, "failedBy">> & { who: ActorRef; opened?: string })[];
}

const FIELDS: FieldsOf<RollRequest> = {
  title: storedText(),
  difficulty: storedText(),
  check: data(),
  game: text(),
  blind: flag(),
  rows: list(
    shape<RollRequest["rows"][number]>({
      who: actorRefField(),
      result: optional(
        shape<CheckResult>({ total: text(), verdict: storedText(), tone: word(), detail: storedText() }),
      ),
      card: optional(group({ type: text(), data: data<object>() })),
      opened: optional(text()),
    }),
  ),
};

type Results = Record<string, Reply>;

async function settleRolls(
  transaction: Transaction,
  rolls: [ActorRef, number | undefined][],
  audience: Audience,
): Promise<void> {
  for (const [who, failedBy] of rolls) {
    const actor = requireActor(who);
    const checks = gameOf(actor)?.checks;
    checks?.pay?.(transaction, actor);
    if (failedBy !== undefined)
      await checks?.fail?.(transaction, actor, readInteger(failedBy, who, { min: 0, max: LIMITS.pool }), audience);
  }
  transaction.markRolled(...rolls.map(([who]) => who));
}

function openRows({ data, key, user }: Press<RollRequest>): number[] {
  return data.rows.flatMap(({ who, result }, index) =>
    !result && namesRow(key, index) && actorAt(who.uuid) && ownsRef(user, who) ? index : [],
  );
}

const diceAudience = ({ data, message }: Card<RollRequest>): Audience =>
  data.blind ? audienceFor("blind") : audienceOf(message);

const answer = button<RollRequest, Results>({
  isAwaited: () => true,
  check(press) {
    if (!openRows(press).length) refuse("KERNEL.Refused.notYourRoll");
  },
  async ask(press, skipDialog) {
    const checks = games().find(({ id }) => id === press.data.game)?.checks;
    const shown: Promise<unknown>[] = [];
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
      shown.push(showDice([rolled.roll], diceAudience(press), who));
      results[index] = { result: rolled.result, card: rolled.card, failedBy: rolled.failedBy };
    }
    await Promise.all(shown);
    return results;
  },
  async run(transaction, press, results) {
    const answered = openRows(press).filter((index) => results[index]);
    const rows = press.data.rows.map((row, index) =>
      answered.includes(index) ? { who: row.who, result: results[index]?.result, card: results[index]?.card } : row,
    );
    await settleRolls(
      transaction,
      rows.flatMap(({ who }, index) => (answered.includes(index) ? [[who, results[index]?.failedBy]] : [])),
      diceAudience(press),
    );
    return { ...press.data, rows };
  },
});

function closedRow({ data, key, user }: Press<RollRequest>): { who: ActorRef; card: { type: string; data: object } } {
  const { who, card, opened } = data.rows[Number(key)] ?? refuse("KERNEL.Refused.notACard");
  const isOwn = ownsRef(user, who) && actorModelOf(actorAt(who.uuid))?.kind.isCharacter;
  return card && isOwn && !opened && !data.blind ? { who, card } : refuse("KERNEL.Refused.rowClosed");
}

const open: Button<RollRequest> = {
  check: (press) => void closedRow(press),
  run(transaction, press) {
    transaction.mark({ rolled: rollMarkOf(press, closedRow(press).who), dice: [] });
    return withValueAt(press.data, `rows.${Number(press.key)}.opened`, transaction.cardId);
  },
  posts(press) {
    const { who, card } = closedRow(press);
    return { ...card, speaker: who, audience: audienceOf(press.message) };
  },
};

function resultNow({ result, opened = "" }: RollRequest["rows"][number]): CheckResult | undefined {
  const card = cardIn(ChatCard, game.messages.get(opened));
  return (card?.undone ? undefined : card?.checkResult?.()) ?? result;
}

export class RequestCard extends withFields(ChatCard<RollRequest>, FIELDS) {
  static override template = "kernel/request-card";
  static override buttons = { answer, open };

  override waitsFor(): ActorRef[] {
    const { rows } = this.data;
    return rows.filter(({ result }) => !result).map(({ who }) => who);
  }

  override watches(): string[] {
    const { rows } = this.data;
    return rows.flatMap(({ opened }) => (opened ? `ChatMessage.${opened}` : []));
  }

  override view(offer: Offer): object {
    const { data } = this;
    const isHidden = data.blind && !game.user.isGM;
    const rows = data.rows
      .map((row) => ({ who: row.who, result: resultNow(row) }))
      .map(({ who, result }, index) => ({
        open: offer("open", index),
        name: localizeText(who),
        img: portraitOf(who),
        isUnseen: isUnseen(who),
        answered: Boolean(result),
        result: result &&
          !isHidden && {
            ...result,
            verdict: localizeText(result.verdict),
            detail: knowsDice(who) ? localizeText(result.detail) : "",
          },
        roll: offer("answer", index),
      }))
      .filter((row) => !row.isUnseen);
    const all = rows.filter(({ roll }) => roll).length > 1 && offer("answer", "all");
    return {
      game: data.game,
      title: localizeText(data.title),
      difficulty: isHidden ? "" : localizeText(data.difficulty),
      blind: data.blind,
      rows,
      all,
    };
  }
}

function draftOf(
  actors: Actor[],
  asked: Asked,
  blind: boolean,
  replies: Reply[] = [],
): { type: string; data: RollRequest } {
  const game = gameOf(actors[0])?.id ?? refuse("KERNEL.Refused.nobodyChosen");
  const rows = actors.map((actor, index) => ({
    who: actorRef(actor),
    result: replies[index]?.result,
    card: replies[index]?.card,
  }));
  return { type: "request", data: { ...asked, game, blind, rows } };
}

export function postRollRequest(actors: Actor[], asked: Asked, blind: boolean): Promise<ChatMessage> {
  requireGM(game.user);
  return postCard({ ...draftOf(actors, asked, blind), audience: EVERYONE });
}

/** Rolls one check for several of this user's actors, on one card. Those hidden from the players get a card that only GMs see. */
export async function rollTogether(actors: Actor[], asked: Asked): Promise<void> {
  for (const actor of actors) requireOwner(actor, game.user);
  for (const isHidden of [false, true]) {
    const group = actors.filter((actor) => isUnknownToPlayers(actor) === isHidden);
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
  return postChecks(actors, asked, rolled, audience);
}

type Rolled = Reply & { roll: Roll };

const resultsDraft = (actors: Actor[], asked: Asked, rolled: Rolled[], audience: Audience): Draft => ({
  ...draftOf(actors, asked, false, rolled),
  rolls: rolled.map(({ roll }) => roll),
  audience,
});

/** Takes what some checks use up, sets off what answers their failures, and gives their card. */
export async function checksDraft(
  transaction: Transaction,
  actors: Actor[],
  asked: Asked,
  rolled: Rolled[],
  audience: Audience,
): Promise<Draft> {
  for (const actor of actors) requireOwner(actor, transaction.user);
  await settleRolls(
    transaction,
    actors.map((actor, index) => [actorRef(actor), rolled[index]?.failedBy]),
    audience,
  );
  return resultsDraft(actors, asked, rolled, audience);
}

const postChecks = defineRoll("checksTogether", checksDraft);

/** Posts rolls that are not checks, and so use nothing up. */
export const postResults = (
  actors: Actor[],
  asked: Asked,
  rolled: Rolled[],
  audience: Audience,
): Promise<ChatMessage> => postCard(resultsDraft(actors, asked, rolled, audience), actors.map(actorRef));
