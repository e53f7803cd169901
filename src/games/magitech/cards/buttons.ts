import { showDice } from "../../../kernel/modules/dice-so-nice.ts";
import { audienceOf } from "../../../kernel/outcomes/audience.ts";
import { type Button, button, type Press } from "../../../kernel/outcomes/card-kind.ts";
import { amend, saveCard } from "../../../kernel/outcomes/cards.ts";
import { difficultyButton } from "../../../kernel/outcomes/difficulty-button.ts";
import { addTargetsButton, applyButton, openRows, requireUnapplied, withRows } from "../../../kernel/outcomes/rows.ts";
import { actorAt, nameOf, owns, requireGM, requireOwner } from "../../../kernel/outcomes/who.ts";
import { within } from "../../../kernel/rules/entry.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase, signed } from "../../../kernel/rules/text.ts";
import { prompt, ROLL } from "../../../kernel/sheets/prompt.ts";
import { modelsOf } from "../../../kernel/table/selection.ts";
import { rowFor } from "../actions/roll.ts";
import type { RollData, Row } from "../models/cards.ts";
import { Hero, heroAt } from "../models/hero.ts";
import { modifierText } from "../models/items.ts";
import { DIFFICULTY, outcomeOf, throwPool } from "../rolls/pool-roll.ts";
import { changePool, spendLuck } from "../rules/character.ts";
import { EDGE_SUCCESSES, MAX_FAVOR } from "../rules/pool.ts";

const save = (press: Press<RollData>, changes: Partial<RollData>): Promise<void> =>
  saveCard(press, { data: { ...press.data, ...changes } });

async function throwMore(press: Press<RollData>, size: number): Promise<number[]> {
  const audience = audienceOf(press.message);
  const { roll, faces } = await throwPool({ size, edge: false, mastery: press.data.mastery }, null, audience);
  await showDice([roll], audience);
  return faces;
}

function requireLuck(hero: Hero, user: User): void {
  requireOwner(hero.parent, user);
  spendLuck(hero.state(), "reroll");
}

function requireDice({ data }: Press<RollData>): void {
  requireUnapplied(data);
  if (!data.faces.length) refuse("MC.Refused.noDice");
}

/** The whole pool is thrown again, and the new result stands. */
const throwAgain = (press: Press<RollData>, spender: Hero, use: "reroll" | "force"): Promise<void> =>
  amend(press, async (transaction) => {
    requireLuck(spender, press.user);
    transaction.apply(spender, (state) => spendLuck(state, use));
    return { ...press.data, faces: await throwMore(press, press.data.faces.length) };
  });

const reroll: Button<RollData> = {
  check(press) {
    requireDice(press);
    requireLuck(heroAt(press.data.who), press.user);
  },
  run: (press) => throwAgain(press, heroAt(press.data.who), "reroll"),
};

/** This user's characters who have the Luck to spend on it, the roll's targets first. */
function opponents({ data, user }: Press<RollData>): Hero[] {
  const heroes = modelsOf(Hero, [...data.rows.map(({ who }) => actorAt(who.uuid)), ...game.actors]);
  const isRival = (hero: Hero): boolean =>
    hero.parent.uuid !== data.who.uuid &&
    (data.rows.some(({ who }) => who.uuid === hero.parent.uuid) ||
      hero.parent.hasPlayerOwner !== actorAt(data.who.uuid)?.hasPlayerOwner);
  return [...new Set(heroes)].filter((hero) => hero.luck > 0 && owns(user, hero.parent) && isRival(hero));
}

const force = button<RollData, string>({
  check(press) {
    requireDice(press);
    if (!opponents(press).length) refuse("MC.Refused.noLuck");
  },
  ask: (press, skip) =>
    prompt(
      { ...ROLL, title: phrase("MC.Card.force"), skip: skip || opponents(press).length === 1 },
      (form) => form.pick("who", phrase("MC.Card.whoseLuck"), opponents(press), nameOf, "").parent.uuid,
    ),
  run: (press, uuid) =>
    throwAgain(
      press,
      opponents(press).find(({ parent }) => parent.uuid === uuid) ?? refuse("MC.Refused.noLuck"),
      "force",
    ),
});

/** One die for each press, up to three on a roll. */
const favor: Button<RollData> = {
  check({ data, user }) {
    requireGM(user);
    requireUnapplied(data);
    within(data.favor + 1, phrase("MC.Roll.favor"), { min: 0, max: MAX_FAVOR });
  },
  async run(press) {
    const { faces, reasons, shortfall } = press.data;
    const reason = { name: phrase("MC.Roll.favor"), amount: modifierText({ kind: "dice", value: 1 }) };
    await save(press, {
      faces: [...faces, ...(shortfall ? [] : await throwMore(press, 1))],
      shortfall: Math.max(0, shortfall - 1),
      favor: press.data.favor + 1,
      reasons: [...reasons, reason],
    });
  },
};

const nullify: Button<RollData> = {
  check({ data, user }) {
    requireGM(user);
    requireUnapplied(data);
    if (!data.edge) refuse("KERNEL.Refused.rowClosed");
  },
  run: (press) =>
    save(press, {
      edge: false,
      reasons: [...press.data.reasons, { name: phrase("MC.Roll.nullified"), amount: signed(-EDGE_SUCCESSES) }],
    }),
};

const hits = (press: Press<RollData>): [number, Row][] =>
  openRows(press, (row) => !row.avoided && Boolean(outcomeOf(press.data, row)?.passed));

const avoid: Button<RollData> = {
  check(press) {
    for (const [, { who }] of hits(press)) requireLuck(heroAt(who), press.user);
  },
  run: (press) =>
    amend(press, (transaction) => {
      for (const [, { who }] of hits(press)) transaction.apply(heroAt(who), (state) => spendLuck(state, "avoid"));
      return withRows(
        press.data,
        hits(press).map(([index]) => [index, { avoided: true }]),
      );
    }),
};

const wounds = (press: Press<RollData>): [number, Row][] =>
  press.data.damage === null ? refuse("KERNEL.Refused.rowClosed") : hits(press);

const waive: Button<RollData> = {
  check(press) {
    requireGM(press.user);
    if (!wounds(press).some(([, { armor }]) => armor)) refuse("KERNEL.Refused.rowClosed");
  },
  run: (press) =>
    save(
      press,
      withRows(
        press.data,
        wounds(press).map(([index, row]) => [index, { waived: !row.waived }]),
      ),
    ),
};

const apply = applyButton(wounds, (transaction, row, { data }) => {
  const damage = outcomeOf(data, row)?.damage ?? 0;
  transaction.tell(heroAt(row.who), news("KERNEL.Fact.struck"), phrase("MC.Fact.takes", { damage }));
  transaction.apply(heroAt(row.who), (state) => changePool(state, "hp", -damage));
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
  addTargets: addTargetsButton<RollData, Hero>(Hero, {
    takesTargets: () => true,
    isHazard: () => false,
    rowsFor: (data, targets) => targets.map((target) => rowFor(target, data)),
  }),
};
