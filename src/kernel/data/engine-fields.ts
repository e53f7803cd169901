/** How the engine's data is stored, on effects and on cards. Each game's cards are built from these parts. */
import type {
  EffectRules,
  EffectSource,
  Inflicted,
  MadeUse,
  PlacedArea,
  Rank,
  Rider,
  RuleSource,
  TargetRow,
  TurnPlace,
  UseCard,
  Wait,
} from "../engine/index.ts";
import {
  type ActorRef,
  type Audience,
  choice,
  data,
  type Duration,
  DURATION_UNITS,
  type Face,
  type FieldsOf,
  flag,
  group,
  integer,
  LIMITS,
  list,
  nullable,
  number,
  optional,
  type Point,
  type Reason,
  shape,
  type Spec,
  storedText,
  text,
  word,
} from "../rules/index.ts";
import { tally } from "./shared-fields.ts";

export const actorRefField = (): Spec<ActorRef> =>
  shape<ActorRef>({
    uuid: text(),
    name: text(),
    hidden: optional(flag()),
    token: optional(text()),
    item: optional(text()),
  });

export const facesField = (): Spec<Face[]> =>
  list(shape<Face>({ sides: number(), result: number(), term: optional(number()), isDropped: optional(flag()) }));

export const reasonsField = (): Spec<Reason[]> => list(shape<Reason>({ name: storedText(), amount: storedText() }));

export const audienceField = (): Spec<Audience> => shape<Audience>({ whisper: list(text()), blind: flag() });

export const durationField = (): Spec<Duration> =>
  shape<Duration>({ value: integer(1, LIMITS.pool), unit: choice(DURATION_UNITS, "KERNEL.Effect.Unit") });

const placeField = (): Spec<TurnPlace> =>
  shape<TurnPlace>({ fight: text(), round: number(), rank: shape<Rank>({ initiative: list(number()), line: text() }) });

const ORIGIN_FIELDS = {
  startedAt: number(),
  duration: durationField(),
  place: nullable(placeField()),
  giver: text(),
  casting: text(),
};

export const sourcesField = (): Spec<EffectSource[]> =>
  list(
    shape<EffectSource>({
      id: text(),
      ...ORIGIN_FIELDS,
      summoned: text(),
      severity: integer(1, LIMITS.stat),
      turns: tally(),
      isKept: flag(),
      rules: optional(data()),
    }),
  );

export const inflictedField = <Rules extends EffectRules>(): Spec<Inflicted<Rules>[]> =>
  list(shape<Inflicted<Rules>>({ data: data(), severity: optional(number()), from: optional(placeField()) }));

const pointField = (): Spec<Point> => shape<Point>({ x: number(), y: number(), z: number() });

export const placedAreaField = (): Spec<PlacedArea> =>
  optional(
    shape<PlacedArea>({
      shape: word(),
      size: number(),
      width: number(),
      origin: pointField(),
      toward: pointField(),
      countsSteps: flag(),
      scene: text(),
      user: text(),
      sparesUser: flag(),
      rounds: tally(),
      lasts: optional(group(ORIGIN_FIELDS)),
    }),
  );

export const ROW_FIELDS: FieldsOf<TargetRow> = {
  who: actorRefField(),
  applied: flag(),
  waits: optional(word<Wait>()),
  removed: optional(flag()),
  bystander: optional(flag()),
  riders: optional(list(number())),
  answered: optional(list(word<"hit" | "miss">())),
};

/** The fields of any card for a use, whose rows have these. */
export const useCardFields = <Row>(row: FieldsOf<Row>): FieldsOf<UseCard<Row>> => ({
  title: storedText(),
  img: optional(text()),
  rows: list(shape(row)),
  single: optional(flag()),
  area: placedAreaField(),
  range: optional(number()),
  made: list(
    shape<MadeUse>({
      using: list(text()),
      sources: optional(list(data<RuleSource>())),
      riders: optional(list(data<Rider>())),
      extraMp: optional(number()),
      chain: optional(list(text())),
    }),
  ),
});
