import {
  ActorModel,
  bonusField,
  deriveTotal,
  type ItemModel,
  modelOf,
  type Reconciled,
  type Summary,
  tally,
  withFields,
} from "../../../../kernel/data/index.ts";
import {
  type ActorRef,
  count,
  flag,
  group,
  i18nText,
  integer,
  LIMITS,
  list,
  map,
  normalize,
  number,
  optional,
  recordOf,
  shape,
  storedText,
  text,
  type Text,
  valueAt,
  word,
} from "../../../../kernel/rules/index.ts";
import { requireActor } from "../../../../kernel/utils/index.ts";
import { UNDO_POLICY } from "../../rules/intents.ts";
import { type Budget, budgetOf, requireRefresh } from "../../rules/magic.ts";
import { ASPECTS, BOXES, type FreeInvokes, MAGICS, SLOTS, type State, TRACKS } from "../../rules/state.ts";
import { ArtifactModel, RitualModel, StuntModel } from "../item.ts";
import { skillName } from "../skills.ts";

const FIELDS = {
  aspects: group(recordOf(ASPECTS, () => text())),
  skills: map(group({ rating: integer(-2, LIMITS.stat, 0) })),
  refresh: group({ base: integer(1, LIMITS.stat, 3), bonus: bonusField(LIMITS.stat) }),
  fate: count(LIMITS.stat, 3),
  owed: tally(),
  stress: group(recordOf(TRACKS, () => group(recordOf(BOXES, () => flag())))),
  consequences: group(recordOf(SLOTS, () => group({ text: text(), recovery: integer(0, 2), drained: flag() }))),
  taken: tally(),
  extremeUsed: flag(),
  out: flag(),
  invokes: list(
    shape<FreeInvokes>({ key: text(), name: storedText(), count: number(), kind: word(), ritual: optional(text()) }),
  ),
  magics: group(recordOf(MAGICS, () => flag())),
  brewed: list(text()),
  lastNightUsed: flag(),
  inPlay: flag(),
};

export const TAKEN_OUT = "terrinOut";

/** An aspect that can be invoked. `owner` is the UUID of the character that it is attached to, if any. */
export interface Aspect {
  key: string;
  name: Text;
  owner: string;
}

export class TerrinActorModel extends withFields(ActorModel, FIELDS) {
  static override LOCALIZATION_PREFIXES = ["TE.Actor", "KERNEL.Actor"];
  static override isCharacter = true;
  static override undoPolicy = UNDO_POLICY;

  override prepareDerivedData(): void {
    deriveTotal(this.refresh, () => this.state().refresh.total);
  }

  override labelAt(path: string): Text {
    const [root = "", key = ""] = path.split(".");
    const family = ({ consequences: "Slot", magics: "Magic", stress: "Track" } as Record<string, string>)[root];
    if (family) return i18nText(`TE.${family}.${key}`);
    return root === "skills" ? skillName(key) : super.labelAt(path);
  }

  override get isBlank(): boolean {
    return !this.aspects.concept && !Object.values(this.skills).some(({ rating }) => rating);
  }

  /** A skill that is not rated is Mediocre. */
  rating(skill: string): number {
    return this.skills[skill]?.rating ?? 0;
  }

  budget({ magics = this.magics, stunts = 0, artifacts = 0 } = {}): Budget {
    return budgetOf(
      this.refresh.base + this.refresh.bonus,
      magics,
      this.itemsOf(StuntModel).filter(({ free }) => !free).length + stunts,
      this.itemsOf(ArtifactModel).length + artifacts,
    );
  }

  get usableArtifacts(): ArtifactModel[] {
    return this.itemsOf(ArtifactModel).filter((artifact) => artifact.isUsableBy(this.magics));
  }

  /** Anyone can see a consequence or a preparation. The rest are for those who know the character. */
  ownAspects(onlyVisible = false): Aspect[] {
    const hurts = SLOTS.map((slot) => [slot, this.consequences[slot].text] as const);
    const hidden = [
      ...Object.entries(this.aspects),
      ...this.usableArtifacts.flatMap(
        (one) =>
          [
            [`${one.id}Function`, one.function],
            [`${one.id}Limitation`, one.limitation],
          ] as const,
      ),
    ];
    const attached = [...(onlyVisible ? [] : hidden), ...hurts].map(([key, name]) => ({
      key: `${this.parent.uuid}:${key}`,
      name,
      owner: this.parent.uuid,
    }));
    const preparations = this.itemsOf(RitualModel).flatMap((ritual) =>
      ritual.preparations.map(({ id, text: name }) => ({ key: id || `${ritual.id} ${name}`, name, owner: "" })),
    );
    return [...attached, ...preparations].filter(({ name }) => name);
  }

  override admit(item: ItemModel): void {
    const more = {
      stunts: Number(item instanceof StuntModel && !item.free),
      artifacts: Number(item instanceof ArtifactModel),
    };
    if (this.kind.isCharacter && (more.stunts || more.artifacts)) requireRefresh(this.budget(more));
  }

  override state(): State {
    const { fate, owed, taken, extremeUsed, out, lastNightUsed, inPlay } = this;
    const { aspects, stress, consequences, invokes, magics, brewed } = this;
    return {
      ...{ fate, owed, taken, extremeUsed, out, lastNightUsed, inPlay },
      ...structuredClone({ aspects, stress, consequences, invokes, magics, brewed }),
      toughness: { physical: this.rating("physique"), mental: this.rating("will") },
      refresh: { total: Math.max(1, this.budget().refresh) },
    };
  }

  /** A consequence that is reworded by hand is no longer "Drained", and one that is emptied is no longer recovering. */
  protected override reconcile(changes: object): Reconciled {
    const before = this.state();
    const consequences = recordOf(SLOTS, (slot) => {
      const old = before.consequences[slot];
      const typed = valueAt(changes, `consequences.${slot}.text`);
      return typed === undefined || typed === old.text
        ? old
        : { ...old, drained: false, recovery: normalize(typed) ? old.recovery : 0 };
    });
    return { before, asked: before, state: { ...before, consequences }, isNews: false };
  }

  override isShown(path: string): boolean {
    return path === "fate";
  }

  override statusIcons(): Record<string, boolean> {
    return { [TAKEN_OUT]: this.out };
  }

  override summary(): Summary {
    const hurts = SLOTS.map((slot) => this.consequences[slot].text);
    return {
      bars: [],
      troubles: [this.out ? i18nText("TE.Actor.FIELDS.out.label") : "", ...hurts].filter(Boolean),
      notes: [this.aspects.concept, this.aspects.trouble, i18nText("TE.Tag.fate", { fate: this.fate })].filter(Boolean),
    };
  }
}

export class NpcModel extends withFields(TerrinActorModel, { fate: count(LIMITS.stat) }) {
  static override isCharacter = false;
  static override icon = "hooded-figure";
}

export const characterOf = (value: unknown): TerrinActorModel =>
  modelOf(TerrinActorModel, value, i18nText("TE.Wanted.actor"));

export const characterAt = (who: ActorRef): TerrinActorModel => characterOf(requireActor(who));

export const ownerOf = (item: ItemModel): TerrinActorModel =>
  modelOf(TerrinActorModel, item.parent.actor, i18nText("KERNEL.Wanted.owned"));
