import { audienceOf } from "../../../kernel/chat/audience.ts";
import { button, type Button, type Press } from "../../../kernel/chat/card-kind.ts";
import { requireUnlapsed } from "../../../kernel/chat/chances.ts";
import { difficultyButton } from "../../../kernel/chat/difficulty-button.ts";
import {
  addTargetsButton,
  applyButton,
  openRows,
  removeButton,
  requireUnapplied,
  targetsOfRows,
  withRows,
} from "../../../kernel/chat/rows.ts";
import { showDice } from "../../../kernel/compatibility/dice-so-nice.ts";
import { nameOf } from "../../../kernel/language.ts";
import { readFace } from "../../../kernel/rolls/dice.ts";
import { within } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase, signed } from "../../../kernel/rules/text.ts";
import { prompt, ROLL } from "../../../kernel/sheets/prompt.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import type { Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorAt } from "../../../kernel/utils/actor-ref.ts";
import { owns, requireGM, requireOwner } from "../../../kernel/utils/permissions.ts";
import { rowFor } from "../actions/roll.ts";
import type { RollData, Row } from "../data/message.ts";
import { Hero, heroAt } from "../models/hero.ts";
import { modifierText } from "../models/items.ts";
import { DIFFICULTY, outcomeOf, throwPool } from "../rolls/pool-roll.ts";
import { spendLuck } from "../rules/character.ts";
import { intend } from "../rules/intents.ts";
import { EDGE_SUCCESSES, MAX_FAVOR } from "../rules/pool.ts";

async function throwMore(press: Press<RollData>, size: number): Promise<number[]> {
  const audience = audienceOf(press.message);
  const { roll, faces } = await throwPool({ size, edge: false, mastery: press.data.mastery }, null, audience);
  await showDice([roll], audience, press.data.who);
  return faces;
}

function requireLuck(hero: Hero, user: User): void {
  requireOwner(hero.parent, user);
  spendLuck(hero.state(), "reroll");
}

function requireDice(press: Press<RollData>): void {
  const { data } = press;
  requireUnapplied(data);
  requireUnlapsed(press, data.who);
  if (!data.faces.length) refuse("MC.Refused.noDice");
}

/** The whole pool has been thrown again, and the new result stands. */
function withNewPool(
  transaction: Transaction,
  { data }: Press<RollData>,
  spender: Hero,
  use: "reroll" | "force",
  thrown: number[],
): RollData {
  transaction.apply(spender, (state) => spendLuck(state, use));
  return { ...data, faces: data.faces.map((_, index) => readFace(thrown[index], 6)) };
}

const reroll = button<RollData, number[]>({
  check(press) {
    requireDice(press);
    requireLuck(heroAt(press.data.who), press.user);
  },
  ask: (press) => throwMore(press, press.data.faces.length),
  run: (transaction, press, thrown) => withNewPool(transaction, press, heroAt(press.data.who), "reroll", thrown),
});

/** This user's characters who have the Luck to spend on it, the roll's targets first. */
function opponents({ data, user }: Press<RollData>): Hero[] {
  const heroes = modelsOf(Hero, [...targetsOfRows(data).map(({ uuid }) => actorAt(uuid)), ...game.actors]);
  const isRival = (hero: Hero): boolean =>
    hero.parent.uuid !== data.who.uuid &&
    (data.rows.some(({ who }) => who.uuid === hero.parent.uuid) ||
      hero.parent.hasPlayerOwner !== actorAt(data.who.uuid)?.hasPlayerOwner);
  return [...new Set(heroes)].filter((hero) => hero.luck > 0 && owns(user, hero.parent) && isRival(hero));
}

const force = button<RollData, { spender: Hero; thrown: number[] }>({
  check(press) {
    requireDice(press);
    if (!opponents(press).length) refuse("MC.Refused.noLuck");
  },
  async ask(press, skip) {
    const spender = await prompt(
      { ...ROLL, title: phrase("MC.Card.force"), skip: skip || opponents(press).length === 1 },
      (form) => form.pick("who", phrase("MC.Card.whoseLuck"), opponents(press), nameOf, phrase("MC.Refused.noLuck")),
    );
    return spender && { spender, thrown: await throwMore(press, press.data.faces.length) };
  },
  run(transaction, press, { spender, thrown }) {
    if (!opponents(press).includes(spender)) refuse("MC.Refused.noLuck");
    return withNewPool(transaction, press, spender, "force", thrown);
  },
});

/** One die for each press, up to three on a roll. */
const favor = button<RollData, number[]>({
  check({ data, user }) {
    requireGM(user);
    requireUnapplied(data);
    within(data.favor + 1, phrase("MC.Roll.favor"), { min: 0, max: MAX_FAVOR });
  },
  ask: async (press) => (press.data.shortfall ? [] : throwMore(press, 1)),
  run: (_transaction, { data }, thrown) => ({
    ...data,
    faces: [...data.faces, ...(data.shortfall ? [] : [readFace(thrown[0], 6)])],
    shortfall: Math.max(0, data.shortfall - 1),
    favor: data.favor + 1,
    reasons: [...data.reasons, { name: phrase("MC.Roll.favor"), amount: modifierText({ kind: "dice", value: 1 }) }],
  }),
});

const nullify: Button<RollData> = {
  check({ data, user }) {
    requireGM(user);
    requireUnapplied(data);
    if (!data.edge) refuse("KERNEL.Refused.rowClosed");
  },
  run: (_transaction, { data }) => ({
    ...data,
    edge: false,
    reasons: [...data.reasons, { name: phrase("MC.Roll.nullified"), amount: signed(-EDGE_SUCCESSES) }],
  }),
};

const hits = (press: Press<RollData>): [number, Row][] =>
  openRows(press, (row) => !row.avoided && Boolean(outcomeOf(press.data, row)?.passed));

const avoid: Button<RollData> = {
  isForTargets: true,
  check(press) {
    for (const [, { who }] of hits(press)) requireLuck(heroAt(who), press.user);
  },
  run(transaction, press) {
    for (const [, { who }] of hits(press)) transaction.apply(heroAt(who), (state) => spendLuck(state, "avoid"));
    return withRows(
      press.data,
      hits(press).map(([index]) => [index, { avoided: true }]),
    );
  },
};

const wounds = (press: Press<RollData>): [number, Row][] =>
  press.data.damage === null ? refuse("KERNEL.Refused.rowClosed") : hits(press);

const waive: Button<RollData> = {
  check(press) {
    requireGM(press.user);
    if (!wounds(press).some(([, { armor }]) => armor)) refuse("KERNEL.Refused.rowClosed");
  },
  run: (_transaction, press) =>
    withRows(
      press.data,
      wounds(press).map(([index, row]) => [index, { waived: !row.waived }]),
    ),
};

const apply = applyButton(wounds, (transaction, row, { data }) => {
  const damage = outcomeOf(data, row)?.damage ?? 0;
  transaction.tell(heroAt(row.who), news("KERNEL.Fact.struck"), phrase("MC.Fact.takes", { damage }));
  transaction.apply(heroAt(row.who), intend({ kind: "move", amounts: { hp: -damage } }));
});

export const rollButtons = {
  reroll,
  force,
  favor,
  nullify,
  difficulty: difficultyButton<RollData>(DIFFICULTY, requireUnapplied),
};

export const rowButtons = {
  avoid,
  waive,
  apply,
  remove: removeButton<RollData>(),
  addTargets: addTargetsButton<RollData, Hero>(Hero, {
    takesTargets: () => true,
    isHazard: () => false,
    withTargets: (data, targets) => ({
      ...data,
      rows: [...data.rows, ...targets.map((target) => rowFor(target, data))],
    }),
  }),
};
