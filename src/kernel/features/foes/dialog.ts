/** Asks for a level and a role, and shows the foe that they give. */
import { prompt } from "../../applications/index.ts";
import type { Game } from "../../config/index.ts";
import { anyActor, fullSummary, ItemModel } from "../../data/index.ts";
import { clamp, i18nText, oneLine, type Role, ROLES, type Text } from "../../rules/index.ts";
import { localize, localizeText, requireGM } from "../../utils/index.ts";
import { type FoeOrder, foeRulesOf, LEVEL, roleName, unsavedFoe } from "./making.ts";

function linesOf(item: ItemModel): Text[] {
  const tags = item.tags().map(localizeText).join(" · ");
  return item.kind.isWielded || !fullSummary(item).sentences.length ? [tags] : fullSummary(item).sentences;
}

/** Resolves to null if the GM thinks better of it. */
export async function askForFoe(one: Game, usualLevel: number): Promise<FoeOrder | null> {
  requireGM(game.user);
  const rules = await foeRulesOf(one);
  const levels = { min: 1, max: rules.highestLevel };
  const roles = ROLES.map((id) => ({
    id,
    label: roleName(id),
    detail: localize(`KERNEL.Foe.About.${id}`),
    img: rules.make(id, 1).img,
  }));
  const title = i18nText("KERNEL.Foe.make");
  return prompt({ title, icon: "skull", confirm: i18nText("KERNEL.Foe.confirm"), width: 560 }, (form) => {
    const role = form.card("role", roles, "brute") as Role;
    form.heading(i18nText("KERNEL.Foe.details"));
    const level = form.integer("level", LEVEL, levels, clamp(usualLevel, levels.min, levels.max));
    const name = form.text("name", i18nText("KERNEL.name"), "", { placeholder: roleName(role) });
    const foe = anyActor(unsavedFoe(rules, { role, level }));
    const pools = foe.summary().bars.flatMap(({ label, max }) => (max ? `${max} ${label}` : []));
    form.preview([pools.join(" · "), i18nText("KERNEL.Foe.ours")]);
    for (const item of foe.itemsOf(ItemModel)) form.preview(linesOf(item), item.name);
    return { role, level, name: oneLine(name) || undefined };
  });
}
