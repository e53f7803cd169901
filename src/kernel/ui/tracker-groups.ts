/** Draws a group as one row of the tracker. Its members keep Foundry's own rows, which that row folds and unfolds. */
import { runClick } from "../applications/index.ts";
import { gameOf } from "../config/index.ts";
import { joinGroup, mayPart, partFromGroup, placeToJoin } from "../table/index.ts";
import { groupLineOf, groupName, knownMembers, localize, placesIn } from "../utils/index.ts";

const draw = Handlebars.compile("{{> tm/kernel/tracker-group}}");

/** The lines of the groups that this user has unfolded. */
const unfolded = new Set<string>();

/** What a button of ours in the tracker does, by its `data-grouping`. Each is given the combatants of its row. */
const GROUPING: Record<string, (combatants: Combatant[]) => unknown> = {
  part: (combatants) => partFromGroup(combatants),
  // The first stays where the group was, and so do the ends of the effects that began in its turn.
  partAll: (combatants) => partFromGroup(combatants.slice(1)),
  join: ([combatant]) => combatant && joinGroup(combatant),
};

/** Foundry's row would answer the click too. */
export function listenForGrouping(row: Element, combatants: Combatant[]): void {
  for (const button of row.querySelectorAll<HTMLElement>("[data-grouping]")) {
    const { grouping = "" } = button.dataset;
    button.ondblclick = (event) => event.stopPropagation();
    button.onclick = (event) => {
      event.stopPropagation();
      void runClick(`${grouping} ${combatants[0]?.id}`, () => GROUPING[grouping]?.(combatants));
    };
  }
}

/** The button on one combatant's row that parts it from its group, or puts it in one. */
export function groupingButton(combatant: Combatant): object | undefined {
  if (!game.user.isGM) return undefined;
  const name = combatant.name ?? "";
  if (mayPart(combatant))
    return { key: "part", label: localize("KERNEL.Group.part"), hint: localize("KERNEL.Group.partHint", { name }) };
  const place = placeToJoin(combatant);
  const hint = place && localize("KERNEL.Group.joinHint", { name, group: groupName(place) });
  return hint ? { key: "join", label: localize("KERNEL.Group.join"), hint } : undefined;
}

function addGroupRow(members: Combatant[], rows: HTMLElement[]): void {
  const [first] = members;
  if (!first) return;
  const line = `${first.parent.id} ${groupLineOf(first)}`;
  const down = members.filter(({ isDefeated }) => isDefeated).length;
  const context = {
    game: gameOf(first.actor)?.id,
    name: groupName(members),
    img: first.token?.texture.src,
    initiative: first.initiative,
    down: down > 0 && localize("KERNEL.Group.down", { count: down }),
    isActing: rows.some((row) => row.classList.contains("active")),
    isDefeated: down === members.length,
    mayPart: game.user.isGM && mayPart(first),
  };
  rows[0]?.insertAdjacentHTML("beforebegin", draw(context));
  const head = rows[0]?.previousElementSibling;
  const toggle = head?.querySelector<HTMLElement>("[aria-expanded]");
  if (!head || !toggle) return;
  const show = (): void => {
    toggle.setAttribute("aria-expanded", String(unfolded.has(line)));
    for (const row of rows) row.dataset.tmMember = unfolded.has(line) ? "shown" : "folded";
  };
  toggle.onclick = () => {
    if (!unfolded.delete(line)) unfolded.add(line);
    show();
  };
  show();
  listenForGrouping(head, members);
  // Foundry scrolls to the acting row, which may be folded away.
  if (context.isActing && head.isConnected) head.scrollIntoView({ block: "nearest" });
}

/** A viewer who knows of only one member sees a plain row, so nothing says that there are more. */
export function addGroupRows(combat: Combat, rows: Map<string, HTMLElement>, tracker: HTMLElement): void {
  for (const head of tracker.querySelectorAll(".tm-tracker-group")) head.remove();
  for (const row of rows.values()) delete row.dataset.tmMember;
  for (const place of placesIn(combat)) {
    const members = knownMembers(place).filter(({ id }) => rows.has(id ?? ""));
    if (members.length > 1)
      addGroupRow(
        members,
        members.flatMap(({ id }) => rows.get(id ?? "") ?? []),
      );
  }
}
