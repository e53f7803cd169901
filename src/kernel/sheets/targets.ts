import { named, nameOf } from "../language.ts";
import type { ActorModel } from "../models/actor-model.ts";
import { phrase } from "../rules/text.ts";
import type { Form } from "./form.ts";

export function listTargets(form: Form, targets: ActorModel[]): void {
  form.preview(targets.map((target) => phrase("KERNEL.target", { name: nameOf(target) })));
}

/** Narrows the targets of something that reaches only one. */
export function askWhichTarget<Model extends ActorModel>(form: Form, targets: Model[]): Model[] {
  if (targets.length < 2) return targets;
  form.needsAnswer = true;
  return [form.pick("target", phrase("KERNEL.On.one"), targets, nameOf, "")];
}

/** The foe from the last attack is often still targeted, so help goes to the user unless a friend is. */
export function askWhomToHelp<Model extends ActorModel>(form: Form, user: Model, targets: Model[]): Model[] {
  if (targets.every(({ parent }) => parent === user.parent)) return [user];
  const isFriend = ({ parent }: Model): boolean => parent.hasPlayerOwner === user.parent.hasPlayerOwner;
  const groups = { self: [user], friends: targets.filter(isFriend), targets };
  const { length } = groups.friends;
  const keys =
    length && length < targets.length ? (["self", "friends", "targets"] as const) : (["self", "targets"] as const);
  const usual = !length ? "self" : length < targets.length ? "friends" : "targets";
  return groups[
    form.select("on", phrase("KERNEL.On.label"), named<keyof typeof groups>(keys, "KERNEL.On"), usual, { wide: true })
  ];
}

/** Whether the other selected tokens join in. With none, it does not ask. */
export const askTogether = (form: Form, others: readonly ActorModel[]): boolean =>
  others.length > 0 &&
  form.check("together", phrase("KERNEL.together", { count: others.length }), true, others.map(nameOf).join(", "));
