import { games } from "../config/index.ts";
import { type MigrationStep, runSteps, type Specs, type StoredData, valueAt } from "../rules/index.ts";
import { causeOf } from "../utils/index.ts";
import { splitCard } from "./cards.ts";
import { addSource, timeArea } from "./effects.ts";
import { keepUnreadNumbers } from "./unread-numbers.ts";

const FIRST_STEP: MigrationStep = { format: 2, documentName: "ChatMessage", run: splitCard };

/** These come after the games' own steps, which know how to read some texts as numbers. */
const NUMBER_STEPS = (["Actor", "Item"] as const).map((documentName): MigrationStep => ({
  format: 2,
  documentName,
  run: (source) => keepUnreadNumbers(source, specsOf(documentName, source.type)),
}));

const LAST_STEPS: MigrationStep[] = [
  ...NUMBER_STEPS,
  { format: 3, documentName: "Item", run: addSource },
  { format: 3, documentName: "ChatMessage", run: timeArea },
];

function specsOf(documentName: "Actor" | "Item", type: unknown): Specs {
  const models: Record<string, unknown> = CONFIG[documentName].dataModels;
  return (valueAt(models, String(type)) as { specs?: Specs } | undefined)?.specs ?? {};
}

let steps: MigrationStep[] | undefined;

/** Why each document that could not be migrated failed, by its id. */
export const migrationFailures = new Map<string, string>();

/** Brings a document's source up to date in place, as `migrateData` does. If a step fails, it is left as it was. */
export function migrated(documentName: MigrationStep["documentName"], source: StoredData): StoredData {
  steps ??= [FIRST_STEP, ...games().flatMap(({ migrations = [] }) => migrations), ...LAST_STEPS];
  try {
    runSteps(steps, documentName, source);
  } catch (error) {
    migrationFailures.set(String(source._id), causeOf(error));
  }
  return source;
}
