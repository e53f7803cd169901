import { isSummonsBase } from "./snapshot.js";
import { isSecret } from "./worlds/secrets.js";

/** A generator found nothing to choose from, so another gets the turn. */
export class NoChoice extends Error {
  stack = "";
}
const NOTHING = new NoChoice();

/** How often a user reaches for something that is not theirs, to be refused. */
const STRAYS = 0.04;

/** What one user could choose now. Choices lean towards the `focus`, so that actions meet on the same actors. */
export class Chooser {
  constructor(tab, random, { focus = [], pressed, isCurious }) {
    const { game, canvas, source } = tab.globals;
    Object.assign(this, { tab, random, focus, pressed, isCurious, game, canvas, source, isGM: game.user.isGM });
    this.rules = source("kernel/config/games.ts").activeGame();
  }

  one(list) {
    return this.random.pick(list) ?? this.giveUp();
  }

  giveUp() {
    throw NOTHING;
  }

  maybe(value, share = 0.3) {
    return this.random.chance(share) ? (typeof value === "function" ? value() : value) : undefined;
  }

  number(most, least = 1) {
    return this.random.between(least, most);
  }

  #leaning(list, actorOf = (actor) => actor) {
    const near = list.filter((one) => this.focus.includes(actorOf(one)?.uuid));
    return this.one(near.length && this.random.chance(0.7) ? near : list);
  }

  get tokens() {
    return this.game.scenes.contents.flatMap(({ tokens }) => tokens.contents).filter(({ actor }) => actor);
  }

  /** In the sidebar and on every scene. */
  get actors() {
    return (this.all ??= [
      ...this.game.actors.filter(({ id }) => !isSummonsBase(id)),
      ...this.tokens.filter(({ actorLink }) => !actorLink).map(({ actor }) => actor),
    ]);
  }

  get creatures() {
    return this.actors.filter(({ system: { kind } }) => !kind.isPlace && !kind.isInternal);
  }

  #isKnown(actor) {
    return this.isGM || actor.hasPlayerOwner || (!isSecret(actor) && !actor.token?.hidden);
  }

  /** A creature that this user plays. */
  own(test = () => true) {
    const strays = this.random.chance(STRAYS);
    return this.#leaning(
      this.creatures.filter((actor) => (strays ? this.#isKnown(actor) : actor.isOwner) && test(actor)),
    );
  }

  /** A creature that this user knows of. */
  known(test = () => true) {
    return this.#leaning(this.creatures.filter((actor) => this.#isKnown(actor) && test(actor)));
  }

  several(choose, most = 3) {
    return [...new Set(Array.from({ length: this.number(most) }, choose))];
  }

  /** A shop, a chest or the stash. */
  place(test = () => true) {
    return this.#leaning(this.actors.filter((actor) => actor.system.kind.isPlace && test(actor)));
  }

  get party() {
    return this.game.system.api.party();
  }

  /** An item of one of this user's creatures, of some types or that passes a test. */
  item(wanted = () => true) {
    const test = typeof wanted === "function" ? wanted : ({ type }) => [wanted].flat().includes(type);
    return this.one(this.own(({ items }) => items.some(test)).items.filter(test));
  }

  /** An item of the sidebar or of a compendium, by its types. */
  listed(types) {
    const isWanted = ({ type }) => [types].flat().includes(type);
    const inSidebar = this.game.items.filter(isWanted).filter((item) => !this.isGM || !isSecret(item));
    if (inSidebar.length && this.random.chance(0.7)) return this.one(inSidebar).uuid;
    return this.inPacks(types);
  }

  inPacks(types) {
    const packs = this.rules.packs.map((name) => this.game.packs.get(`terra-magia.${name}`));
    return this.one(packs.flatMap(({ index }) => index.filter(({ type }) => [types].flat().includes(type)))).uuid;
  }

  /** A token on the scene in view that this user can see. */
  token(test = () => true) {
    const inSight = this.tokens.filter(({ parent, hidden }) => parent === this.canvas.scene && (this.isGM || !hidden));
    return this.#leaning(inSight.filter(test), ({ actor }) => actor);
  }

  targets(most = 2) {
    return this.several(() => this.token(({ actor }) => !actor.system.kind.isPlace), most);
  }

  /** What a macro gives as `targets`, or as `at` for an item with an area. */
  aim(item) {
    return item.system?.area?.shape
      ? { at: this.targets(1)[0] }
      : { targets: this.maybe(() => this.targets(this.number(2)), 0.9) };
  }

  /** The messages that this user can see. Mostly they are the newest. */
  cards() {
    const all = this.game.messages.filter(({ type, visible }) => type !== "base" && visible);
    return this.random.chance(0.85) ? all.slice(-this.number(5)) : this.random.some(all, 6);
  }
}
