/** What one viewer reads on the card of a fight's end. A player's is worked out from the foes that they know of. */
import { type ButtonView, type Offer, offered } from "../../chat/index.ts";
import { actorModelOf, encounterKeyOf } from "../../data/index.ts";
import { type ActorRef, i18nText, numberAt, percentOf, present, sum, type Text } from "../../rules/index.ts";
import {
  actorAt,
  actorRef,
  iconPath,
  importedFrom,
  isUnseen,
  localize,
  localizeText,
  nameAt,
  observes,
  portraitOf,
} from "../../utils/index.ts";
import type { FightEnd, Member, OfferName } from "./fields.ts";
import { bodiesOf, describeLoot } from "./loot.ts";
import { survivorsOf, wasTaken } from "./offers.ts";

interface Line {
  img: string;
  text: string;
  /** Such as injuries. A UUID is there for those who may open it. */
  links?: { kind: "injury" | "encounter-link"; name: string; uuid: string | undefined }[];
  isTaken?: boolean;
  buttons: ButtonView[];
}

const isKnown = ({ who }: { who: ActorRef }): boolean => !isUnseen(who);

function outcomeOf({ foes, party }: FightEnd): "won" | "lost" | "ended" {
  const known = foes.filter(isKnown);
  if (known.length && known.every(({ isBeaten }) => isBeaten)) return "won";
  return party.length && party.every(({ fate }) => fate === "down" || fate === "dead") ? "lost" : "ended";
}

function memberLine({ who, fate, injuries: ids }: Member): Line | undefined {
  const injuries = ids
    .flatMap((id) => actorAt(who.uuid)?.items.get(id) ?? [])
    .map((item) => ({
      kind: "injury" as const,
      name: item.name,
      uuid: item.testUserPermission(game.user, "LIMITED") ? item.uuid : undefined,
    }));
  if (fate === "stood" && !injuries.length) return undefined;
  const text = localize(`KERNEL.FightEnd.${injuries.length ? "Injured" : "Fate"}.${fate}`, { name: who });
  return { img: portraitOf(who) ?? iconPath("harm/terror"), text, links: injuries, buttons: [] };
}

/** How much of its health the party has now, for those who may know all of its numbers. */
function describeHealth(data: FightEnd): Text | undefined {
  const party = survivorsOf(data);
  const [first] = party;
  if (!first?.kind.healthBars.length || !party.every(({ parent }) => observes(actorRef(parent)))) return undefined;
  const { healthBars } = first.kind;
  const total = (part: string): number =>
    sum(party.flatMap((member) => healthBars.map((bar) => numberAt(member, `${bar}.${part}`))));
  const labels = first.summary().bars.flatMap(({ key, label }) => (healthBars.includes(key) ? label : []));
  const [pool = "", other] = labels;
  const pools = other ? i18nText("KERNEL.FightEnd.both", { first: pool, second: other }) : pool;
  return i18nText("KERNEL.FightEnd.health", { percent: percentOf(total("value"), total("max")), pools });
}

/** Reminds the GM of each chest that these foes' encounters have left hidden, with a link to the sheet that shows it. */
function chestLines({ foes }: FightEnd): Line[] {
  const tokens = present(foes.map(({ who }) => actorAt(who.uuid)?.token));
  const isTheirs = (chest: TokenDocument): boolean =>
    tokens.some((token) => token.parent === chest.parent && encounterKeyOf(token) === encounterKeyOf(chest));
  return [...new Set(tokens.map(({ parent }) => parent))]
    .flatMap((scene) => scene?.tokens.contents ?? [])
    .filter((one) => one.hidden && encounterKeyOf(one) && actorModelOf(one.actor)?.kind.isPlace && isTheirs(one))
    .map((chest) => importedFrom(encounterKeyOf(chest))?.uuid ?? encounterKeyOf(chest))
    .map((uuid) => ({
      img: iconPath("gear/chest"),
      text: localize("KERNEL.Encounter.chestIsHidden"),
      links: [{ kind: "encounter-link", name: nameAt(uuid), uuid }],
      buttons: [],
    }));
}

export function fightEndView(data: FightEnd, offer: Offer): object {
  const outcome = outcomeOf(data);
  function offerLine(name: OfferName, img: string, open: Text | undefined): Line | undefined {
    const isTaken = wasTaken(data, name);
    const text = isTaken ? data[name]?.line : open;
    const buttons = offered(offer, "", [name, i18nText(`KERNEL.FightEnd.${name}`), ""]);
    return text ? { img, text: localizeText(text), isTaken, buttons } : undefined;
  }
  // The XP goes by the foes' levels, so the players read it only once it is theirs.
  const xp = data.xp && game.user.isGM ? i18nText("KERNEL.FightEnd.xp", { amount: data.xp }) : undefined;
  const lines = present([
    ...data.party.filter(isKnown).map(memberLine),
    offerLine("award", iconPath("electricity/round-star"), xp),
    offerLine("share", iconPath("gear/two-coins"), describeLoot(bodiesOf(data))),
    ...(game.user.isGM ? chestLines(data) : []),
    offerLine("rest", iconPath("fire/campfire"), describeHealth(data)),
  ]);
  const [next] = lines.flatMap(({ buttons }) => buttons);
  if (next) next.primary = true;
  const foes = data.foes.filter(isKnown).length;
  const rounds = i18nText("KERNEL.FightEnd.rounds", { count: data.rounds });
  return {
    title: localizeText(outcome === "ended" && data.title ? data.title : i18nText(`KERNEL.FightEnd.Title.${outcome}`)),
    subtitle: present([rounds, foes && i18nText("KERNEL.FightEnd.foes", { count: foes })])
      .map(localizeText)
      .join(" · "),
    icon: { won: "trophy", lost: "skull", ended: "flag" }[outcome],
    tint: { won: "electricity", lost: "harm", ended: "" }[outcome],
    lines,
  };
}
