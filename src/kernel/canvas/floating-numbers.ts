import { actorModelOf, poolsBefore } from "../data/index.ts";
import { numberAt, signed, sum } from "../rules/index.ts";
import { actorRef, localizeText, observes } from "../utils/index.ts";

const COLOURS = { loss: 0xff5d73, gain: 0x5fe08e, other: 0x7fb8ff };

/** Shows over an actor's tokens how their pools have moved. It draws on this client alone, and only for those who may know. */
export function floatPoolChanges(actor: Actor, options: object): void {
  const model = actorModelOf(actor);
  const moves = poolsBefore(options, actor).map(({ pool, value }) => ({
    pool,
    by: numberAt(actor.system, `${pool}.value`) - value,
  }));
  if (!model || !moves.some(({ by }) => by) || !canvas.ready || !observes(actorRef(actor))) return;
  const { healthBars } = model.kind;
  const health = sum(moves.map(({ pool, by }) => (healthBars.includes(pool) ? by : 0)));
  const text = moves
    .flatMap(({ pool, by }) => (by ? `${signed(by)} ${localizeText(model.labelAt(`${pool}.value`))}` : []))
    .join("\n");
  const style = {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    fontSize: 32,
    stroke: 0,
    strokeThickness: 4,
    fill: health ? COLOURS[health < 0 ? "loss" : "gain"] : COLOURS.other,
  };
  for (const token of actor.getActiveTokens().filter(({ visible }) => visible))
    void canvas.interface?.createScrollingText(token.center, text, style);
}
