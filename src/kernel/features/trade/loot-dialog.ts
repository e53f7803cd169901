/** The window in which loot is shared out. Everything starts left where it is. */
import { askThen, type Form } from "../../applications/index.ts";
import { gameOf } from "../../config/index.ts";
import { ActorModel, ContainerModel, current, eachOnce, modelsOf } from "../../data/index.ts";
import { catchRefusal, evenShares, i18nText, Refusal, refuse } from "../../rules/index.ts";
import { Transaction } from "../../transactions/index.ts";
import { actorRef, iconPath, localize, localizeText, nameOf } from "../../utils/index.ts";
import { carriedBy, hasGoods, othersFor } from "./goods-fields.ts";
import { requireLootable, shareLoot, shareOutLoot } from "./loot.ts";
import { handoversOf, type Pile, pilesOf, sizeOf } from "./piles.ts";
import { lootersAt } from "./place-dialogs.ts";
import { partyStash } from "./stash.ts";
import { type Handover, isLootable } from "./trade.ts";

const EVENLY = "evenly";

const optionsFor = (takers: ActorModel[], members: ActorModel[]): Record<string, string> => ({
  "": localize("KERNEL.Loot.leave"),
  ...(members.length > 1 && { [EVENLY]: localize("KERNEL.Loot.evenly") }),
  ...Object.fromEntries(takers.map((one) => [one.parent.uuid, nameOf(one)])),
});

/** Claws and teeth have no price, and stay with a body unless someone asks for them. */
const isWorthTaking = ({ item, parts }: Pile): boolean =>
  !item || item.worth > 0 || item.isUnidentified || parts.some(({ from }) => from.kind.isPlace);

function askPile(form: Form, pile: Pile, options: Record<string, string>, usual: string): string {
  const { key, item, parts } = pile;
  const name = item?.name ?? parts[0]?.from.labelAt(key) ?? "";
  const holders = [...new Set(parts.map(({ from }) => nameOf(from)))].join(", ");
  return form.select(key, name, options, isWorthTaking(pile) ? usual : "", {
    wide: true,
    img: item ? item.parent.img : iconPath("gear/two-coins"),
    detail: localize("KERNEL.Loot.pile", { amount: sizeOf(pile), holders }),
    about: item?.parent.uuid,
  });
}

/** What does not divide is dealt in turn, so that nobody ends up with more than one thing over anyone else. */
function askShares(form: Form, piles: Pile[], members: ActorModel[], stash: ActorModel | undefined): Handover[] {
  const takers = stash ? [...members, stash] : members;
  const usual = form.select("all", i18nText("KERNEL.Loot.all"), optionsFor(takers, members), "", { wide: true });
  let dealt = 0;
  return form.section("left", () =>
    piles.flatMap((pile) => {
      const able = takers.filter(({ kind }) => pile.item ?? kind.currencies.includes(pile.key));
      const chosen = askPile(form, pile, optionsFor(able, members), usual);
      const size = sizeOf(pile);
      if (chosen !== EVENLY)
        return handoversOf(
          pile,
          able.filter(({ parent }) => parent.uuid === chosen).map((to) => [to, size]),
        );
      const shares = evenShares(size, members.length, pile.item ? dealt : 0);
      if (pile.item) dealt += size;
      return handoversOf(
        pile,
        members.map((to, index) => [to, shares[index] ?? 0]),
      );
    }),
  );
}

/** Says who gets what, in the card's own open lines. */
function showShares(form: Form, looter: ActorModel | undefined, handovers: Handover[]): void {
  const trial = new Transaction();
  shareOutLoot(trial, looter, handovers);
  for (const { who, facts } of trial.sections)
    form.preview(
      facts.filter(({ open }) => open),
      localizeText(who),
    );
}

const isChest = (model: ActorModel): model is ContainerModel => model instanceof ContainerModel && !model.isStash;

/** The fallen and the chests that a looter can see. A locked chest is listed whether or not it is empty. */
const sourcesFor = (looter: ActorModel): ActorModel[] =>
  othersFor(looter).filter((one) =>
    isChest(one)
      ? one.parent.getActiveTokens().some(({ visible }) => visible) && (one.locked || hasGoods(one))
      : isLootable(one) && hasGoods(one),
  );

/** `at` is a chest, or else a character, who loots all that they can see. */
export function askToLoot(at: ActorModel, party: Actor[]): Promise<void> {
  const looterNow = (): ActorModel | undefined => (isChest(at) ? lootersAt(at)[0] : current(at));
  const sources = (): ActorModel[] => (isChest(at) ? [current(at)] : sourcesFor(current(at)));
  if (!looterNow() && !game.user.isGM) refuse("KERNEL.Refused.nobodySelected");
  if (isChest(at)) requireLootable(game.user, looterNow(), at);
  if (!sources().length) refuse("KERNEL.Refused.nobodyFallen");
  const title = isChest(at) ? actorRef(at.parent) : i18nText("KERNEL.Trade.loot");
  const confirm = i18nText("KERNEL.FightEnd.share");
  return askThen({ title, icon: "sack-dollar", confirm, width: 520, template: "kernel/loot-dialog" }, (form) => {
    const looter = isChest(at) && game.user.isGM ? undefined : looterNow();
    const open = sources().filter((from) => {
      const barred = catchRefusal(() => requireLootable(game.user, looter, from));
      if (barred instanceof Refusal) form.note(barred.text);
      // A GM may open a locked chest, but a character's sweep of the room does not.
      else if (from !== current(at) && isChest(from) && from.locked)
        form.note(i18nText("KERNEL.Refused.locked", { name: actorRef(from.parent) }));
      else return true;
      return false;
    });
    const members = eachOnce([...modelsOf(ActorModel, party), ...(looter ? [looter] : [])]).filter(
      ({ parent }) => gameOf(parent) === gameOf(at.parent),
    );
    const piles = pilesOf(open, carriedBy);
    if (!piles.length) refuse("KERNEL.Loot.nothing");
    const handovers = askShares(form, piles, members, partyStash());
    showShares(form, looter, handovers);
    return () => shareLoot(looter, handovers);
  });
}
