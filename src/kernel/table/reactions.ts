/** Answering a trigger's question. What follows goes on the card that asked, and is undone with it. */
import {
  type Button,
  cardIn,
  cardOf,
  ChatCard,
  hasLapsed,
  markAnswered,
  type OpenQuestion,
  openQuestions,
  press,
  questionFor,
  unansweredOn,
} from "../chat/index.ts";
import { ActorModel, anyActor, modelsOf, targetAt } from "../data/index.ts";
import { asks, type RuleQuestion } from "../engine/index.ts";
import { passes, refuse } from "../rules/index.ts";
import { isWriter, rulesOf, Transaction } from "../transactions/index.ts";
import { actorAt, ignoreRefusal, requireActor } from "../utils/index.ts";
import { UseChatCard } from "./use-card.ts";
import { play, worldOf } from "./world.ts";

function answerButton(isYes: boolean): Button<unknown> {
  return {
    isForTargets: true,
    lasts: true,
    check(press) {
      const { question } = questionFor(press);
      if (isYes) requireOfUse(question);
    },
    async run(transaction, press) {
      const open = questionFor(press);
      const { question, record } = open;
      markAnswered(transaction, press.message, open, isYes);
      if (question.holds === "row") {
        // Someone who may apply the ally's row has pressed Apply already.
        transaction.allow(...modelsOf(ActorModel, [actorAt(question.ally?.uuid ?? "")]));
        return cardOf(UseChatCard, press.message).uses.applyRows(transaction, press.data as never, [record.row ?? -1]);
      }
      if (!question.isAttack)
        await play(transaction, anyActor(requireActor(question.who)), (world) => world.chain.answer(question, isYes));
      transaction.closeRecord(record.row === undefined ? {} : { row: record.row });
      return press.data;
    },
  };
}

/** Refuses a question whose trigger its owner could no longer fire. */
function requireOfUse(question: RuleQuestion): void {
  const model = anyActor(requireActor(question.who));
  const world = worldOf(new Transaction(), model);
  const target = question.isAttack ? world.find(question.other?.uuid ?? "") : undefined;
  const isOfUse = question.isAttack
    ? target && world.rules.standing(target.state) === "up" && world.rules.canAct(world.creature(model).state)
    : world.chain.mayFire(question);
  if (!isOfUse) refuse("KERNEL.Refused.noLongerOffered");
}

/** Rolls a granted attack on this client. */
function makeAttack(card: ChatMessage, { key, question: { who, other, item } }: OpenQuestion): Promise<unknown> {
  const attacker = anyActor(requireActor(who));
  const target = (other && targetAt(other)) ?? refuse("KERNEL.Refused.noLongerOffered");
  return rulesOf(attacker).attack?.(attacker, item, target, { card, key }) ?? refuse("KERNEL.Refused.unknownRequest");
}

/** The attacks that a card grants and that can still be made. */
function attacksOn(message: ChatMessage): OpenQuestion[] {
  const card = cardIn(ChatCard, message);
  const open = card?.hasQuestions && !card.isPending ? openQuestions(card) : [];
  return open.filter(({ question }) => question.isAttack && passes(() => requireOfUse(question)));
}

const react: Button<unknown> = {
  ...answerButton(true),
  async ask(press) {
    const open = questionFor(press);
    if (!open.question.isAttack) return {};
    await makeAttack(press.message, open);
    return null;
  },
  // One press is enough for a reaction that attacks.
  async after(press) {
    const { who, key } = unansweredOn(press).find((open) => (press.key || open.key) === open.key)?.question ?? {};
    const isGranted = ({ question }: OpenQuestion): boolean => question.key === key && question.who.uuid === who?.uuid;
    for (const open of attacksOn(press.message).filter(isGranted)) await makeAttack(press.message, open);
  },
};

export const REACTION_BUTTONS = { react, decline: answerButton(false) };

const started = new Set<string>();

/** The writer rolls the attacks of the triggers that do not ask. */
export function makeUnaskedAttacks(message: ChatMessage): void {
  if (!isWriter()) return;
  for (const open of attacksOn(message).filter(({ question }) => !asks(question.trigger))) {
    const id = `${message.id} ${open.key}`;
    if (!started.has(id)) void makeAttack(message, open).catch(ignoreRefusal);
    started.add(id);
  }
}

/** Damage that has waited past its moment lands, as if its owner had passed. */
export function passOnLapsedQuestions(): void {
  for (const message of isWriter() ? game.messages : []) {
    const card = cardIn(ChatCard, message);
    for (const open of card?.hasQuestions && !card.isPending ? openQuestions(card) : [])
      if (card && typeof open.question.holds === "object" && hasLapsed(card, open))
        void press(message, "decline", open.key).catch(ignoreRefusal);
  }
}
