/**
 * Every client has already read the world in the new format, through `migrateData`. The writer saves that, and sets the
 * world's format last, so it is safe to interrupt and to repeat.
 */
import { games, type WorldUpgrade } from "../config/index.ts";
import {
  ActorModel,
  type AnyModel,
  type CardModel,
  cardModelOf,
  ItemModel,
  storedLog,
  type UndoRecord,
  unreadValuesOf,
} from "../data/index.ts";
import { i18nText, same, valueAt } from "../rules/index.ts";
import { presentEvent, reachedPatch, tieBreakersOf } from "../table/index.ts";
import { momentOf, OPEN_SECONDS, postCard } from "../transactions/index.ts";
import {
  audienceFor,
  causeOf,
  flagOf,
  FORMAT,
  isActor,
  localize,
  now,
  REACHED,
  replacing,
  RULED,
  storedFormat,
  TIE_BREAKERS,
  update,
  updateIn,
  writeAll,
} from "../utils/index.ts";
import { markSummons, withPlaces } from "./fights.ts";
import { lockAgain, whileUnlocked } from "./locks.ts";
import { migrationFailures } from "./migrate.ts";
import { upgradedRecords } from "./records.ts";
import { tickSummoned } from "./summonable.ts";
import { updatePrototypeLooks, updateTokenLooks } from "./token-looks.ts";

type Stored = Actor | Item | ChatMessage;

const BATCH = 100;

/** To this client nothing differs, since it migrated the document as it loaded. */
const UNDIFFED = { ...RULED, diff: false, render: false };

function modelIn(document: Stored): AnyModel | undefined {
  const model: unknown = document.system;
  return model instanceof ActorModel || model instanceof ItemModel ? model : undefined;
}

/** Why a document must be left as it is, if it must. */
function faultOf(document: Stored): string | undefined {
  const model = modelIn(document);
  const [unread] = model ? unreadValuesOf(model) : [];
  if (model && unread)
    return localize("KERNEL.Migration.unread", { label: model.labelAt(unread.path), text: unread.text });
  return migrationFailures.get(document.id ?? "");
}

function nameIn(document: Stored): string {
  if (document instanceof ChatMessage)
    return `${localize("KERNEL.Migration.card")} ${new Date(document.timestamp).toLocaleString(game.i18n.lang)}`;
  return [document.parent?.name, document.name].filter(Boolean).join(", ");
}

/**
 * Before format 3 a card stored no moment. One with no record to date it is taken to have been posted just now, and one
 * that is long past closes with no word.
 */
function momentOfOldCard({ data, records }: CardModel): object {
  const rollers = records.flatMap(({ rolled }) => rolled?.actors ?? []);
  const postedAt = records[0]?.time ?? now();
  return { ...momentOf(data, rollers), postedAt, ...(now() >= postedAt + OPEN_SECONDS && { wasLeftOpen: true }) };
}

class Migration {
  readonly problems: string[] = [];
  readonly #upgrades: WorldUpgrade[];
  #records: Map<ChatMessage, UndoRecord[]> | undefined;

  constructor(upgrades: WorldUpgrade[]) {
    this.#upgrades = upgrades;
  }

  #systemOf(document: Stored): object {
    const card = cardModelOf(document);
    if (!card) return withPlaces(document, valueAt(document.toObject(), "system") as object);
    // The cards come last, since their records are read against the actors as they are now.
    this.#records ??= upgradedRecords(this.#upgrades);
    const records = this.#records.get(card.parent) ?? [];
    const moment = typeof card.postedAt !== "number" && momentOfOldCard(card);
    return withPlaces(document, { ...moment, ...card.stored, ...storedLog(records) });
  }

  /** What a game moves out of an actor is moved before the actor is saved without it. */
  async #upgrade(actor: Actor): Promise<void> {
    for (const upgrade of this.#upgrades) await upgrade.actor?.(actor);
  }

  async #write(documents: Stored[]): Promise<void> {
    const [first] = documents;
    // The data is replaced whole, so that the keys of the old format go.
    const patches = documents.map((document) => ({
      _id: document.id,
      type: document.type,
      ...replacing("system", this.#systemOf(document)),
    }));
    if (first)
      await writeAll("update", first.documentName, patches, { ...UNDIFFED, parent: first.parent, pack: first.pack });
  }

  /** Saves documents of one collection. One that fails is named, and the rest go on. */
  async save(documents: Stored[]): Promise<void> {
    const sound = documents.filter((document) => {
      const fault = faultOf(document);
      if (fault) this.problems.push(`${nameIn(document)}: ${fault}`);
      return !fault && (modelIn(document) ?? cardModelOf(document));
    });
    for (let start = 0; start < sound.length; start += BATCH) {
      const batch = sound.slice(start, start + BATCH);
      await this.#write(batch).catch(async () => {
        for (const document of batch)
          await this.#write([document]).catch((error: unknown) =>
            this.problems.push(`${nameIn(document)}: ${causeOf(error)}`),
          );
      });
    }
  }

  /** Foundry leaves a document that it cannot read out of its collection. */
  noteInvalid(collection: object, holder = ""): void {
    const { invalidDocumentIds } = collection as { invalidDocumentIds: Set<string> };
    for (const id of invalidDocumentIds) {
      const invalid = (collection as { getInvalid(id: string): { name?: string } }).getInvalid(id);
      this.problems.push(
        `${[holder, invalid.name ?? id].filter(Boolean).join(", ")}: ${localize("KERNEL.Migration.invalid")}`,
      );
    }
  }

  async saveActors(actors: Actor[]): Promise<void> {
    for (const actor of actors) await this.#upgrade(actor);
    await this.save(actors);
    if (storedFormat.get() < 3)
      await updatePrototypeLooks(actors).catch((error: unknown) => this.problems.push(causeOf(error)));
    for (const actor of actors) this.noteInvalid(actor.items, actor.name);
    for (let start = 0; start < actors.length; start += BATCH)
      await Promise.all(actors.slice(start, start + BATCH).map((actor) => this.save(actor.items.contents)));
  }

  /** A token keeps only what differs from its actor, so only the items that it has changed are saved. */
  async saveToken({ actor, baseActor }: TokenDocument): Promise<void> {
    if (!actor || !baseActor) return;
    await this.#upgrade(actor);
    const fault = faultOf(actor);
    if (fault && fault !== faultOf(baseActor)) this.problems.push(`${nameIn(actor)}: ${fault}`);
    await this.save(
      actor.items.filter((item) => !same(item.toObject(), baseActor.items.get(item.id ?? "")?.toObject())),
    );
  }

  async savePack(pack: foundry.documents.collections.CompendiumCollection.Any): Promise<void> {
    const documents: unknown[] = await pack.getDocuments();
    await whileUnlocked(pack.collection, async () => {
      await this.saveActors(documents.filter(isActor));
      await this.save(documents.filter((one) => one instanceof Item));
    });
  }
}

/** Format 1 read tie-breaks live, and did not record how far an encounter's turns had got. */
async function saveCombat(combat: Combat): Promise<void> {
  const lacking = combat.combatants.filter((combatant) => !flagOf(combatant, TIE_BREAKERS));
  await updateIn(
    combat,
    "Combatant",
    lacking.map((combatant) => ({ _id: combatant.id, ...tieBreakersOf(combatant) })),
  );
  const event = presentEvent(combat);
  if (event && !flagOf(combat, REACHED)) await update(combat, reachedPatch(combat, event));
}

export async function migrateWorld(): Promise<void> {
  const migration = new Migration(await Promise.all(games().flatMap((one) => one.upgrade?.() ?? [])));
  const packs = game.packs.filter(
    ({ metadata }) => metadata.packageType === "world" && ["Actor", "Item"].includes(metadata.type),
  );
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(({ actorLink }) => !actorLink));
  const parts = [
    lockAgain,
    ...game.combats.map((combat) => () => saveCombat(combat)),
    () => migration.saveActors(game.actors.contents),
    () => migration.save(game.items.contents),
    ...tokens.map((token) => () => migration.saveToken(token)),
    ...(storedFormat.get() < 3 ? game.scenes.map((scene) => () => updateTokenLooks(scene)) : []),
    ...packs.map((pack) => () => migration.savePack(pack)),
    ...(storedFormat.get() < 3
      ? [async () => tickSummoned((await Promise.all(packs.map((pack) => pack.getDocuments()))).flat())]
      : []),
    markSummons,
    () => migration.save(game.messages.contents),
  ];
  const progress = ui.notifications.info(localize("KERNEL.Migration.progress"), { progress: true });
  for (const [index, part] of parts.entries()) {
    await part().catch((error: unknown) => migration.problems.push(causeOf(error)));
    progress.update({ pct: (index + 1) / parts.length });
  }
  for (const collection of [game.actors, game.items, game.messages]) migration.noteInvalid(collection);
  const text = migration.problems.join("\n");
  const isTold = game.messages.some((message) => valueAt(message.system, "text") === text);
  if (text && !isTold)
    await postCard({
      type: "report",
      data: { title: i18nText("KERNEL.Migration.left"), icon: "triangle-exclamation", text },
      audience: audienceFor("gm"),
    });
  await storedFormat.set(FORMAT);
}
