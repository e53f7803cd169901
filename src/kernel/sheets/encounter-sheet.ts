import { actions, keyOf, openSheet, ownerActions } from "../applications/index.ts";
import { type EncounterModel, type ItemModel, levelOfParty, PhysicalModel } from "../data/index.ts";
import { placeOrSay, revealEncounter, setRowLevels, type Subject, takeScene } from "../features/encounter/index.ts";
import type { EncounterPanel } from "../features/encounter/panel.ts";
import { partyFor } from "../features/party/index.ts";
import { isTable } from "../features/treasure/index.ts";
import { type Challenge, refuse } from "../rules/index.ts";
import { saveValue } from "../transactions/index.ts";
import { asImported, isActor, localize, notifyOnError, requireGM, templatePath } from "../utils/index.ts";
import { actorParts, NOTES_TAB, SystemActorSheet, tab } from "./actor-sheet.ts";
import { onFieldChange } from "./document-sheet.ts";
import type { HeaderContext } from "./views.ts";

const editing = () => import("../features/encounter/editing.ts");

const sceneInView = (): Scene => canvas.scene ?? refuse("KERNEL.Forecast.noScene");

/** Only a GM sees what an encounter holds, whoever else is given its sheet. */
export class EncounterSheet extends SystemActorSheet<EncounterModel> {
  static override DEFAULT_OPTIONS: object = {
    classes: ["tm-compact", "tm-encounter"],
    position: { width: 800, height: 660 },
    actions: {
      ...actions<EncounterSheet>({
        async place() {
          await (
            await this.#panel()
          ).planner.searched;
          return placeOrSay({ ...this.#subject, scene: sceneInView() });
        },
        reveal(_event, target) {
          return revealEncounter({ ...this.#subject, scene: sceneInView() }, keyOf(target) as "foes" | "treasure");
        },
        async openFoe(_event, target) {
          const found: unknown = await foundry.utils.fromUuid(keyOf(target));
          return isActor(found) && openSheet(asImported(found));
        },
        async openTable(_event, target) {
          return openSheet((await foundry.utils.fromUuid(keyOf(target))) as RollTable | undefined);
        },
      }),
      ...ownerActions<EncounterSheet>({
        moreFoes(_event, target) {
          void notifyOnError(async () => (await editing()).countFoe(this.model, keyOf(target), 1));
        },
        fewerFoes(_event, target) {
          void notifyOnError(async () => (await editing()).countFoe(this.model, keyOf(target), -1));
        },
        async removeFoe(_event, target) {
          return (await editing()).removeFoe(this.model, keyOf(target));
        },
        strongerFoe(_event, target) {
          return this.#shift(keyOf(target), 1);
        },
        weakerFoe(_event, target) {
          return this.#shift(keyOf(target), -1);
        },
        async toggleAdding() {
          (await this.#panel()).toggleAdding();
          await this.render();
          this.parts.plan?.querySelector<HTMLElement>("[data-foe-search]")?.focus();
        },
        addFoe(_event, target) {
          void notifyOnError(async () => this.#add(await foundry.utils.fromUuid(keyOf(target))));
        },
        async makeFoe() {
          return (await editing()).addNewFoe(this.model, levelOfParty(this.#subject.party));
        },
        takeScene() {
          return takeScene({ ...this.#subject, scene: sceneInView() });
        },
        async balance(_event, target) {
          const panel = await this.#panel();
          panel.planner.balance(await panel.planOf(this.#subject), keyOf(target) as Challenge);
        },
        chooseGround(_event, target) {
          const isOnScene = keyOf(target) === "scene" && Boolean(sceneInView());
          return saveValue(this.model, "isOnScene", isOnScene);
        },
        usualMoney(_event, target) {
          return saveValue(this.model, "money", keyOf(target));
        },
        moreDraws(_event, target) {
          void notifyOnError(() => this.#draw(keyOf(target), 1));
        },
        fewerDraws(_event, target) {
          void notifyOnError(() => this.#draw(keyOf(target), -1));
        },
        async browseGoods() {
          const types = Object.keys(this.game.items).filter(
            (type) => this.game.items[type]?.prototype instanceof PhysicalModel,
          );
          const pick = (item: ItemModel): unknown => this.receive(item, false);
          return (await import("../features/browser/index.ts")).openBrowser({
            game: this.game,
            types,
            isNarrow: true,
            pick,
          });
        },
      }),
    },
  };
  static override PARTS = {
    ...actorParts({ plan: "kernel/encounter" }),
    header: { template: templatePath("kernel/encounter-header") },
  };
  static override TABS = { primary: { tabs: [tab("plan", "KERNEL.Encounter.plan", "chess-knight"), NOTES_TAB] } };

  #loaded: Promise<EncounterPanel> | undefined;

  #panel(): Promise<EncounterPanel> {
    requireGM(game.user);
    return (this.#loaded ??= import("../features/encounter/panel.ts").then(
      ({ EncounterPanel }) => new EncounterPanel(() => this.rendered && this.render()),
    ));
  }

  get #subject(): Subject {
    return { encounter: this.model, scene: canvas.scene ?? undefined, ...partyFor(this.game) };
  }

  #shift(uuid: string, by: number): Promise<unknown> {
    const row = this.model.foes.find((one) => one.uuid === uuid) ?? refuse("KERNEL.Refused.noLongerOffered");
    return setRowLevels(this.#subject, uuid, row.levels + by);
  }

  async #add(found: unknown): Promise<unknown> {
    this.#requireEditable();
    const actor = isActor(found) ? found : refuse("KERNEL.Refused.noLongerOffered");
    return (await editing()).addFoe(this.model, actor, this.#subject.members);
  }

  async #draw(table: string, by: number): Promise<unknown> {
    this.#requireEditable();
    return (await editing()).countDraws(this.model, table, by);
  }

  #requireEditable(): void {
    requireGM(game.user);
    if (!this.isEditable) refuse("KERNEL.Refused.inCompendium", { name: this.actor.name });
  }

  protected override get showsOtherActors(): boolean {
    return game.user.isGM;
  }

  protected override hasTab(): boolean {
    return game.user.isGM;
  }

  protected canUse(): boolean {
    return false;
  }

  protected headerContext(): HeaderContext {
    const { party } = partyFor(this.game);
    const level = levelOfParty(party);
    const against = game.user.isGM && party.length > 0;
    return {
      about: [
        localize(`TYPES.Actor.${this.actor.type}`),
        ...(against ? [localize("KERNEL.Encounter.against", { count: party.length, level })] : []),
      ],
    };
  }

  protected tabContext(): object {
    const goods = Map.groupBy(this.model.goods, ({ parent }) => parent.type);
    const { lists } = this.lists(...[...goods].map(([type, items]) => ({ type, items })));
    return { goods: lists.flatMap(({ rows }) => rows) };
  }

  protected override async _preparePartContext(
    ...[partId, context]: Parameters<SystemActorSheet<EncounterModel>["_preparePartContext"]>
  ): Promise<object> {
    const shared = await super._preparePartContext(partId, context);
    if (partId === "notes") return { ...shared, notesLabel: NOTES_TAB.label, effects: false };
    if (partId !== "plan" || !context.tabs.plan?.active) return shared;
    return { ...shared, ...(await (await this.#panel()).context(this.#subject)) };
  }

  protected override _onChangeForm(config: unknown, event: Event): void {
    const field = event.target as HTMLSelectElement;
    if (field.name === "system.money")
      return onFieldChange(event, this, async (_name, raw) => (await editing()).saveMoney(this.model, String(raw)));
    if (!("tables" in field.dataset)) return super._onChangeForm(config, event);
    const table = field.value;
    field.value = "";
    if (table) void notifyOnError(() => this.#draw(table, 1));
  }

  protected override async _onDropDocument(event: DragEvent, dropped: unknown): Promise<unknown> {
    if (!isTable(dropped)) return super._onDropDocument(event, dropped);
    await notifyOnError(() => this.#draw(dropped.uuid, 1));
    return null;
  }

  protected override async _onDropActor(_event: DragEvent, actor: Actor): Promise<null> {
    await notifyOnError(() => this.#add(actor));
    return null;
  }

  async #search({ dataset, value }: HTMLInputElement): Promise<void> {
    if (!("foeSearch" in dataset)) return;
    (await this.#panel()).search = value;
    await this.render();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("input", (event) => void this.#search(event.target as HTMLInputElement));
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    void this.#loaded?.then((panel) => panel.close());
  }
}
