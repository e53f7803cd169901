import type { Form } from "../applications/index.ts";
import { type ActorModel, asTarget, modelsIn, type Target, targetRef, tokenOf, tokensApart } from "../data/index.ts";
import { i18nText, present, refuse, type Text } from "../rules/index.ts";
import { isUnseen, localizedChoices, nameOf } from "../utils/index.ts";

export const targetName = ({ model }: Target): string => nameOf(model);

/** The targets that `showDistances` does not name, so that a dialog names each once. */
export const unmeasured = <Model extends ActorModel>(user: ActorModel, targets: Target<Model>[]): Target<Model>[] =>
  targets.filter(
    (target) => target.model.parent === user.parent || !tokensApart(user, target) || isUnseen(targetRef(target)),
  );

export function listTargets(form: Form, targets: Target[]): void {
  form.preview(targets.map((target) => i18nText("KERNEL.target", { name: targetName(target) })));
}

/** Narrows the targets of something that reaches only one. */
export function askWhichTarget<Model extends ActorModel>(form: Form, targets: Target<Model>[]): Target<Model>[] {
  if (targets.length < 2) return targets;
  form.needsAnswer = true;
  const chosen = form.pick(
    "target",
    i18nText("KERNEL.On.one"),
    modelsIn(targets),
    nameOf,
    "",
    modelsIn(targets).find(({ isFallen }) => !isFallen),
  );
  return targets.filter(({ model }) => model === chosen);
}

/** An NPC whose token is friendly is on the players' side too. */
const isWithPlayers = ({ model: { parent }, token = tokenOf(parent) }: Target): boolean =>
  parent.hasPlayerOwner || token?.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;

/** The foe from the last attack is often still targeted, so help goes to the user unless a friend is. */
export function askWhomToHelp<Model extends ActorModel>(
  form: Form,
  user: Model,
  targets: Target<Model>[],
): Target<Model>[] {
  const self = [asTarget(user)];
  if (targets.every(({ model }) => model.parent === user.parent)) return self;
  const friends = targets.filter((target) => isWithPlayers(target) === isWithPlayers(asTarget(user)));
  const groups = { self, friends, targets };
  const isMixed = friends.length > 0 && friends.length < targets.length;
  const keys: (keyof typeof groups)[] = isMixed ? ["self", "friends", "targets"] : ["self", "targets"];
  const usual = friends.length ? keys[1] : "self";
  const options = localizedChoices(keys, "KERNEL.On");
  return groups[form.select("on", i18nText("KERNEL.On.label"), options, usual, { wide: true })];
}

/** Whether the other selected tokens join in. With none, it does not ask. */
export const askTogether = (form: Form, others: readonly ActorModel[]): boolean =>
  others.length > 0 &&
  form.check("together", i18nText("KERNEL.together", { count: others.length }), true, others.map(nameOf).join(", "));

/** A tick for each actor, and those that stay ticked. */
export function askWho(form: Form, actors: Actor[]): Actor[] {
  if (!actors.length) refuse("KERNEL.Refused.nobodyPresent");
  form.heading(i18nText("KERNEL.Party.who"));
  const chosen = actors.filter((actor) => form.check(actor.uuid, actor.name, true));
  return chosen.length ? chosen : refuse("KERNEL.Refused.nobodyChosen");
}

/** A tick for each target, and those that stay ticked. There may be none. */
export function askWhichOf<Model extends ActorModel>(form: Form, targets: Target<Model>[]): Target<Model>[] {
  if (targets.length) form.heading(i18nText("KERNEL.Party.who"));
  return targets.filter((target) => form.check(target.model.parent.uuid, targetName(target), true));
}

/** A target often lingers from the last turn, so an attack on oneself, or on more than it is meant for, is pointed out. */
export function warnOfStrayTargets(form: Form, user: ActorModel, targets: Target[], meantFor = Infinity): void {
  const warnings = present<Text>([
    targets.some(({ model }) => model.parent === user.parent) &&
      i18nText("KERNEL.On.ownTarget", { name: nameOf(user) }),
    targets.length > meantFor && i18nText("KERNEL.On.manyTargets", { count: targets.length }),
  ]);
  form.needsAnswer ||= warnings.length > 0;
  form.warn(warnings);
}
