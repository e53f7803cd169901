/** Rules read auras at once, so the effects that they name are loaded beforehand. */
import { documentAt, isItem } from "../utils/index.ts";

/** By UUID. It is empty in a world that has no aura, which then pays nothing for them. */
const patterns = new Map<string, Item | undefined>();

let loading: Promise<unknown> = Promise.resolve();

let onLoaded: (() => void) | undefined;

function load(uuid: string): void {
  const loaded = foundry.utils.fromUuid(uuid).then((found: unknown) => {
    patterns.set(uuid, isItem(found) ? found : undefined);
    onLoaded?.();
  }, console.error);
  loading = Promise.all([loading, loaded]);
}

/** An item that names this effect in its aura has been prepared. */
export function noteAura(uuid: string): void {
  if (patterns.has(uuid)) return;
  patterns.set(uuid, undefined);
  if (onLoaded && uuid.startsWith("Compendium.")) load(uuid);
}

/** Compendiums can be read from now on. */
export function startLoadingAuras(redraw: () => void): void {
  onLoaded = redraw;
  for (const uuid of patterns.keys()) if (uuid.startsWith("Compendium.")) load(uuid);
}

export function onAuraEffectWritten({ uuid, pack }: Item): void {
  if (pack && patterns.has(uuid)) load(uuid);
}

export const aurasLoaded = (): Promise<unknown> => loading;

export const hasAnyAura = (): boolean => patterns.size > 0;

export const auraEffectAt = (uuid: string): unknown => patterns.get(uuid) ?? documentAt(uuid);

export const auraEffects = (): unknown[] => [...patterns.keys()].map(auraEffectAt);
