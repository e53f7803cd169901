/** Finished work: a project's delivery, and a mod going onto its item. */
import { dataOf } from "../../../kernel/documents/writes.ts";
import { action } from "../../../kernel/hooks.ts";
import { modelOf } from "../../../kernel/models/actor-model.ts";
import { report, transact } from "../../../kernel/outcomes/cards.ts";
import type { Ledger } from "../../../kernel/outcomes/ledger.ts";
import { requireGM, whoIs } from "../../../kernel/outcomes/who.ts";
import { refuse } from "../../../kernel/rules/refusal.ts";
import { news, phrase } from "../../../kernel/rules/text.ts";
import { takeFromStack } from "../../../kernel/table/trade.ts";
import { type Being, ownerOf } from "../models/being.ts";
import { ModModel } from "../models/equipment.ts";
import { EquipmentModel } from "../models/item.ts";
import { type Product, ProjectModel } from "../models/workshop.ts";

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
function fit(ledger: Ledger, owner: Being, host: EquipmentModel, product: Product): void {
  const mod = asMod(product);
  if (host.quantity > 1) {
    takeFromStack(ledger, owner, host, 1);
    ledger.createItem(owner, { ...dataOf(host.parent), system: { ...host.stored, quantity: 1, mod } });
  } else {
    ledger.editItem(owner, host, { mod });
  }
  ledger.tell(owner, news("TM.Fact.fitted", { mod: mod.name, name: host.name }));
}

export const fitMod = action("fitMod", (loose: unknown, item: unknown) =>
  transact((ledger) => {
    const mod = modelOf(ModModel, loose, phrase("TM.Wanted.mod"));
    const owner = ownerOf(mod);
    fit(ledger, owner, hostOf(item, owner), dataOf(mod.parent) as Product);
    takeFromStack(ledger, owner, mod, 1);
    return report(phrase("TM.Craft.fit"), "screwdriver-wrench", { speaker: whoIs(owner.parent) });
  }),
);

/** The project goes in the write that brings its item, so it delivers once. A mod whose item is gone arrives loose. */
export const deliver = (projects: ProjectModel[], dueAt?: number): Promise<ChatMessage> =>
  transact((ledger) => {
    for (const project of projects) {
      const owner = ownerOf(project);
      const product =
        (owner.parent.items.has(project.id) ? project.product : null) ??
        refuse("KERNEL.Refused.gone", { name: project.name });
      const host = owner
        .itemsOf(EquipmentModel)
        .find(({ id, hasMod, quantity }) => id === project.host && !hasMod && quantity);
      ledger.deleteItem(owner, project.id);
      ledger.tell(owner, news("TM.Fact.finishes", { name: product.name }));
      if (host) fit(ledger, owner, host, product);
      else ledger.createItem(owner, product);
    }
    return { type: "report", data: { title: phrase("TM.Craft.finished"), icon: "hammer", dueAt } };
  });

/** Its owner collects a project that is ready. The GM can finish one early. */
export const finishProject = action("finishProject", (item: unknown) => {
  const project = modelOf(ProjectModel, item, phrase("TM.Wanted.project"));
  if (project.secondsLeft) requireGM();
  return deliver([project]);
});
