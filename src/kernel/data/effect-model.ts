/** An effect is an item: in the sidebar or a compendium it is a pattern, and on an actor it is in force. */
import {
  atTotal,
  type Effect,
  effectKey,
  type EffectRules,
  type EffectSource,
  effectTitle,
  endOnClock,
  isTimeUp,
  type ItemRules,
  lastSource,
  type ModifierRow,
  placeUnderWay,
  plainSource,
  type RuleSource,
  severityOf,
  type Tick,
  TICK_NAMES,
  UNTIMED,
} from "../engine/index.ts";
import {
  atSeverity,
  choice,
  durationText,
  flag,
  formula,
  group,
  i18nText,
  integer,
  LIMITS,
  list,
  moment,
  openChoice,
  originalNameOf,
  present,
  same,
  sentence,
  slug,
  type Spec,
  text,
  type Text,
  timeLeft,
  valueAt,
} from "../rules/index.ts";
import { actorAt, documentAt, fightOf, type ItemData, now, tokensOf } from "../utils/index.ts";
import { type ActorModel, actorModelOf } from "./actor-model.ts";
import { withEffectKeys } from "./effect-keys.ts";
import { durationField, sourcesField } from "./engine-fields.ts";
import { completeItem } from "./item-data.ts";
import { ItemModel, type ItemSummary } from "./item-model.ts";
import { mayHave, withFields } from "./schema.ts";
import { summonAt } from "./summoned.ts";

/** The field that each of an effect's rows has. */
export const TIER_FIELD = { from: integer(1, LIMITS.stat) };

/** `kinds` are the game's kinds of damage and healing, with their language keys. */
export const ticksField = (kinds: Record<string, string>): Spec<Tick[]> =>
  list(
    group({
      when: choice(["start", "end"], "KERNEL.Effect.When"),
      kind: openChoice(() => kinds, Object.keys(kinds)[0]),
      formula: formula(TICK_NAMES, "1d4"),
      ...TIER_FIELD,
    }),
  );

const FIELDS = {
  duration: durationField(),
  /** Its last round lasts to the end of the turn in which it was given, and not only to its start. */
  outlastsTurn: flag(),
  hasSeverity: flag(),
  severity: integer(1, LIMITS.stat),
  fades: flag(),
  ticks: ticksField({}),
  /** On an actor, this and `duration` are those of the source that ends last, and `severity` is that of them all. */
  startedAt: moment(),
  sources: sourcesField(),
  /** The turn in which its check was last tried. */
  triedOn: text(),
};

/** What only an effect that is on someone has. */
export const NOT_HELD = { startedAt: null, sources: [], triedOn: "" };

/** What a game's own effects add are modifier rows, kinds of damage, and the check that ends one. */
export class EffectModel extends withFields(ItemModel, FIELDS) {
  static override icon = "magic/sparkles";
  static override importedFields = ["duration.value", "duration.unit", "hasSeverity", "severity", "fades"];

  /** Whether the severities of its sources add up. Otherwise the highest counts. */
  static severitiesAddUp = false;

  /** The check that ends it, in words. Empty where there is none. */
  get checkText(): Text {
    return "";
  }

  /** Its rules in the few words of a list. */
  protected describeRules(): Text[] {
    return [];
  }

  protected get isHarmful(): boolean {
    return Boolean(this.checkText) || this.hasSeverity;
  }

  /** Those of some rows that count now. */
  inForce<Row extends { from: number }>(rows: readonly Row[]): Row[] {
    return this.hasSeverity ? atSeverity(rows, this.severity) : [...rows];
  }

  override ruleSources(): RuleSource[] {
    const rules = mayHave<ItemRules<ModifierRow & { from: number }>>(this);
    return [this.sourceFrom({ ...rules, modifiers: this.inForce(rules.modifiers ?? []) })];
  }

  /** Its owner can write anything into a source, so rules that an effect could not have are dropped. */
  #cleaned(system: object): Pick<EffectSource, "rules"> {
    try {
      const { name, type } = this.parent;
      return { rules: { ...completeItem({ name, type, system }).system, ...NOT_HELD } };
    } catch {
      return {};
    }
  }

  /** Its sources, with what has been typed into its own duration, start and severity since they were stored. */
  get #sources(): EffectSource[] {
    const { sources, duration, severity, startedAt } = structuredClone(this.stored);
    const last = lastSource(sources);
    const timing = { duration, startedAt: startedAt ?? last?.startedAt ?? 0 };
    if (!last) return [plainSource(this.id, severity, startedAt === null ? UNTIMED : { ...timing, place: null })];
    const timed = sources.map(({ rules, ...source }) => ({
      ...source,
      ...(rules && this.#cleaned(rules)),
      ...(!same(duration, last.duration) && { duration }),
      ...(source === last && { startedAt: timing.startedAt }),
    }));
    const total = { addsUp: (this.kind as typeof EffectModel).severitiesAddUp, sources: timed };
    return this.hasSeverity && severity !== severityOf(total) ? atTotal(total, severity) : timed;
  }

  /** The effect as the engine keeps it in its bearer's state. */
  get held(): Effect {
    const { name, type, img, system, effects, flags } = this.parent.toObject() as ItemData &
      Record<"effects" | "flags", object>;
    const rules = withEffectKeys({ ...(system as EffectRules), ...NOT_HELD });
    const item = { name, type, img, effects, flags, system: rules };
    const { severitiesAddUp: addsUp } = this.kind as typeof EffectModel;
    return { id: this.id, key: effectKey(item), item, addsUp, sources: this.#sources, triedOn: this.triedOn };
  }

  get endsAt(): number | null {
    const last = this.parent.actor && lastSource(this.#sources);
    return last ? endOnClock(last) : null;
  }

  hasRunOut(source: EffectSource): boolean {
    return isTimeUp(source, now(), () => fightOf(this.parent.actor), this.outlastsTurn);
  }

  /** Whether what a source hangs on is gone: its spell, its summon, or its summoner's token. */
  hasLostCause({ giver, casting, summoned }: EffectSource): boolean {
    if (casting && !actorModelOf(actorAt(giver))?.sustains?.(casting)) return true;
    const { actor } = this.parent;
    const token = actor && summonAt(summoned, actor);
    if (!token) return Boolean(summoned) && !documentAt(summoned);
    return !tokensOf(actor).some(({ parent }) => parent === token.parent);
  }

  /** The sources that count now. */
  get liveSources(): EffectSource[] {
    return this.#sources.filter((source) => !this.hasLostCause(source) && (source.isKept || !this.hasRunOut(source)));
  }

  override get isActive(): boolean {
    // Data preparation comes before the clock and the other actors are there.
    return !valueAt(game, "ready") || !this.parent.actor || this.liveSources.length > 0;
  }

  /** How long it lasts, or on an actor, what is left. */
  get lengthText(): Text {
    const last = this.parent.actor && lastSource(this.#sources);
    const endsAt = last ? endOnClock(last) : null;
    if (last?.casting) return i18nText("KERNEL.Effect.sustained");
    if (!last || endsAt === null) {
      const left = { ...this.duration, value: this.duration.value - (last?.turns ?? 0) };
      return left.unit === "none" ? "" : durationText(left);
    }
    return this.hasRunOut(last) ? durationText(UNTIMED.duration) : timeLeft(endsAt - now(), last.duration.unit);
  }

  override summary(): ItemSummary {
    return {
      tint: this.isHarmful ? "harm" : "",
      facts: this.hasSeverity ? [{ value: this.severity, label: this.label("severity") }] : [],
      sentences: present<Text>([this.lengthText]).map(sentence),
    };
  }

  override tags(): Text[] {
    const kinds = this.specAt("ticks.0.kind");
    const ticks = this.inForce(this.ticks).map(({ when, kind, formula: amount }) =>
      i18nText(`KERNEL.Effect.Tick.${when}`, {
        amount: this.parent.actor ? amount.replace(/severity/gi, String(this.severity)) : amount,
        kind: i18nText((kinds?.kind === "choice" && kinds.options()[kind]) || "KERNEL.none"),
      }),
    );
    return present<Text>([this.lengthText, ...this.describeRules(), ...ticks]);
  }

  get title(): Text {
    return effectTitle(this.name, this.hasSeverity ? this.severity : undefined);
  }

  /** One that a module or a macro creates on an actor starts to run at once. */
  protected override async _preCreate(...inputs: Parameters<ItemModel["_preCreate"]>): Promise<boolean | undefined> {
    if ((await super._preCreate(...inputs)) === false) return false;
    const { actor } = this.parent;
    if (!actor || this.startedAt !== null) return undefined;
    const timing = { startedAt: now(), duration: { ...this.duration }, place: placeUnderWay(fightOf(actor)) };
    const source = plainSource(foundry.utils.randomID(), this.severity, timing);
    const system: object = { startedAt: now(), sources: [source] };
    this.parent.updateSource({ system });
    return undefined;
  }
}

/** The statuses that Foundry's own vision and modules know, by the name of the effect. */
const CORE_STATUSES: Record<string, string> = {
  blind: "blind",
  blinded: "blind",
  invisible: "invisible",
  prone: "prone",
};

/** The id of an effect's token status. It follows the name that the effect had before any translation. */
export function statusOfEffect(effect: { name: string }): string {
  const name = originalNameOf(effect instanceof EffectModel ? effect.parent : effect);
  return Object.hasOwn(CORE_STATUSES, slug(name)) ? (CORE_STATUSES[slug(name)] ?? "") : `effect-${slug(name) || name}`;
}

export const effectsOn = (model: ActorModel): EffectModel[] =>
  model.itemsOf(EffectModel).filter(({ isActive }) => isActive);

/** The stored values of an effect's item. */
export function systemOfEffect(effect: Effect): object {
  const { item, sources, triedOn } = effect;
  const { startedAt, duration } = lastSource(sources) ?? UNTIMED;
  return {
    ...item.system,
    sources,
    triedOn,
    startedAt,
    duration,
    severity: item.system.hasSeverity ? severityOf(effect) : 1,
  };
}
