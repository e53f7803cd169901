/** Finished work: a project's delivery, and a mod going onto its item. */
import { dataOf } from "../../../kernel/documents/writes.ts";
import { addToStack, takeFromStack } from "../../../kernel/features/trade/trade.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { numberAt } from "../../../kernel/rules/history.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { macroAction } from "../../../kernel/transactions/actions.ts";
import { type Draft, report, type Transaction } from "../../../kernel/transactions/transaction.ts";
import { actorRef } from "../../../kernel/utils/actor-ref.ts";
import { requireGM } from "../../../kernel/utils/permissions.ts";
import { type Being, ownerOf } from "../models/being.ts";
import { ModModel } from "../models/equipment.ts";
import { EquipmentModel } from "../models/item.ts";
import { type Product, ProjectModel, wholeProduct } from "../models/workshop.ts";

export const asMod = ({ name, system: { price, level, invested, modifiers } }: Product): EquipmentModel["mod"] => ({
  name,
  price,
  level,
  invested,
  modifiers,
});

export const isSpokenFor = (host: EquipmentModel): boolean =>
  host.hasMod ||
  ownerOf(host)
    .itemsOf(ProjectModel)
    .some((project) => project.host === host.id);

export function hostOf(value: unknown, owner: Being): EquipmentModel {
  const host = modelOf(EquipmentModel, value, phrase("TM.Wanted.equipment"));
  if (ownerOf(host) !== owner || !host.quantity) refuse("TM.Refused.notHeld", { name: host.name });
  return isSpokenFor(host) ? refuse("TM.Refused.secondMod", { name: host.name }) : host;
}

/** A mod goes on one item, so one leaves its stack to take it. */
function fit(transaction: Transaction, owner: Being, host: EquipmentModel, product: Product): void {
  const mod = asMod(product);
  if (numberAt(transaction.itemState(owner, host), "quantity") > 1) {
    takeFromStack(transaction, owner, host, 1);
    transaction.createItem(owner, { ...dataOf(host.parent), system: { ...host.stored, quantity: 1, mod } });
  } else {
    transaction.editItem(owner, host, { mod });
  }
  transaction.tell(owner, news("TM.Fact.fitted", { mod: mod.name, name: host.name }));
}

export const fitMod = macroAction("fitMod", (transaction, loose: unknown, item: unknown) => {
  const mod = modelOf(ModModel, loose, phrase("TM.Wanted.mod"));
  const owner = ownerOf(mod);
  fit(transaction, owner, hostOf(item, owner), dataOf(mod.parent) as Product);
  takeFromStack(transaction, owner, mod, 1);
  return report(phrase("TM.Craft.fit"), "screwdriver-wrench", { speaker: actorRef(owner.parent) });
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
    transaction.tell(owner, news("TM.Fact.finishes", { name: product.name }));
    if (host) fit(transaction, owner, host, product);
    else addToStack(transaction, owner, product, 1);
  }
  return report(phrase("TM.Craft.finished"), "hammer");
}

/** Its owner collects a project that is ready. The GM can finish one early. */
export const finishProject = macroAction("finishProject", (transaction, item: unknown) => {
  const project = modelOf(ProjectModel, item, phrase("TM.Wanted.project"));
  if (project.secondsLeft) requireGM(transaction.user);
  else transaction.mark({ dueAt: project.readyAt ?? 0 });
  return deliver(transaction, [project]);
});
