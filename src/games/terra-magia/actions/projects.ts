/** Finished work: a project's delivery, and a mod going onto its item. */
import { modelOf, requireIdentified } from "../../../kernel/data/index.ts";
import { NO_AURA } from "../../../kernel/engine/index.ts";
import { i18nText, publicLine, refuse } from "../../../kernel/rules/index.ts";
import {
  addToStack,
  definePublicAction,
  type Draft,
  report,
  takeFromStack,
  type Transaction,
} from "../../../kernel/transactions/index.ts";
import { actorRef, dataOf, requireGM } from "../../../kernel/utils/index.ts";
import { type CreatureModel, ownerOf } from "../data/actor/creature.ts";
import { EquipmentModel } from "../data/item/base.ts";
import { type Product, ProjectModel, wholeProduct } from "../data/item/crafting.ts";
import type { ModModel } from "../data/item/equipment.ts";

export function asMod({ name, system }: Product): EquipmentModel["mod"] {
  const { price, level, invested, modifiers = [], exceptions = [], triggers = [], aura = NO_AURA } = system;
  return { name, price, level, invested, modifiers, exceptions, triggers, aura };
}

export const hasModOrProject = (host: EquipmentModel): boolean =>
  host.hasMod ||
  ownerOf(host)
    .itemsOf(ProjectModel)
    .some((project) => project.host === host.id);

export function hostOf(value: unknown, owner: CreatureModel): EquipmentModel {
  const host = modelOf(EquipmentModel, value, i18nText("TM.Wanted.equipment"));
  if (ownerOf(host) !== owner || !host.quantity) refuse("TM.Refused.notHeld", { name: host.name });
  requireIdentified(host);
  return hasModOrProject(host) ? refuse("TM.Refused.secondMod", { name: host.name }) : host;
}

/** A mod goes on one item, so one leaves its stack to take it. */
function fit(transaction: Transaction, owner: CreatureModel, host: EquipmentModel, product: Product): void {
  const mod = asMod(product);
  if (transaction.itemState(owner, host).quantity > 1) {
    takeFromStack(transaction, owner, host, 1);
    transaction.createItem(owner, { ...dataOf(host.parent), system: { ...host.stored, quantity: 1, mod } });
  } else {
    transaction.editItem(owner, host, { mod });
  }
  transaction.addFacts(owner, publicLine("TM.Fact.fitted", { mod: mod.name, name: host.name }));
}

export const fitMod = definePublicAction("fitMod", (transaction, mod: ModModel, item: EquipmentModel) => {
  const owner = ownerOf(mod);
  requireIdentified(mod);
  fit(transaction, owner, hostOf(item, owner), dataOf(mod.parent) as Product);
  takeFromStack(transaction, owner, mod, 1);
  return report(i18nText("TM.Craft.fit"), "screwdriver-wrench", { speaker: actorRef(owner.parent) });
});

/** The project goes in the action that brings its item, so it delivers once. A mod whose item is gone arrives loose. */
export function deliver(transaction: Transaction, projects: ProjectModel[]): Draft {
  for (const project of projects) {
    const owner = ownerOf(project);
    const product = wholeProduct(project.product) ?? refuse("TM.Refused.blankBlueprint", { name: project.name });
    const host = transaction
      .itemsOf(owner, EquipmentModel)
      .find(({ id, hasMod, quantity }) => id === project.host && !hasMod && quantity);
    transaction.deleteItem(owner, project.id);
    transaction.addFacts(owner, publicLine("TM.Fact.finishes", { name: product.name }));
    if (host) fit(transaction, owner, host, product);
    else addToStack(transaction, owner, product, 1);
  }
  return report(i18nText("TM.Craft.finished"), "hammer");
}

/** Its owner collects a project that is ready. The GM can finish one early. */
export const finishProject = definePublicAction("finishProject", (transaction, project: ProjectModel) => {
  if (project.secondsLeft) requireGM(transaction.user);
  else transaction.mark({ dueAt: project.readyAt ?? 0 });
  return deliver(transaction, [project]);
});
