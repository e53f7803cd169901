/** Every difference between Foundry v13 and v14. The typings describe v13, so the v14 names are declared here. */
import { listOf, present, valueAt } from "../rules/index.ts";
import { hooks } from "./hooks.ts";
import { readSetting } from "./settings.ts";

const isV13 = (): boolean => game.release.generation < 14;

const ROLL_MODES = ["public", "gm", "blind", "self"] as const;
export type RollMode = (typeof ROLL_MODES)[number];

export function currentRollMode(): RollMode {
  const stored = String(readSetting("core", isV13() ? "rollMode" : "messageMode"));
  // v13 says "gmroll" where v14 says "gm", and v14's in-character mode is public.
  return ROLL_MODES.find((mode) => stored.startsWith(mode)) ?? "public";
}

export interface MenuEntry {
  label: string;
  icon: string;
  visible: (element: HTMLElement) => boolean;
  choose: (element: HTMLElement) => void;
}

export function menuEntry({ label, icon, visible, choose }: MenuEntry): object {
  const markup = `<i class="fa-solid fa-${icon}"></i>`;
  if (isV13()) return { name: label, icon: markup, condition: visible, callback: choose };
  return { label, icon: markup, visible, onClick: (_event: Event, element: HTMLElement) => choose(element) };
}

/** The part of an update that puts a value in place of the stored one, where Foundry would merge the two. */
export const replacing = (key: string, value: object): object =>
  isV13()
    ? { [`==${key}`]: value }
    : { [key]: (globalThis as unknown as { _replace(value: object): object })._replace(value) };

/** v13 shows the icon of any effect with a status, and v14 has to be told to. */
export const iconAlwaysShown = (): object =>
  isV13() ? {} : { showIcon: valueAt(CONST, "ACTIVE_EFFECT_SHOW_ICON.ALWAYS") };

/** On v14 a region lies on every level of its scene unless it names some. */
export const onLevelOf = (token: TokenDocument | undefined): object =>
  isV13() ? {} : { levels: present([valueAt(token, "level")]) };

export const canPlaceFreely = (): boolean => !isV13() && canvas.ready;

/** v14 lets a user put a shape on the map. Resolves to where its centre was put, in pixels, or to nothing if they gave up. */
export async function placeCircle(data: object, radius: number): Promise<{ x: number; y: number } | undefined> {
  const regions = canvas.regions as unknown as {
    placeRegion(data: object, options: object): Promise<{ shapes: { x: number; y: number }[] } | null>;
  };
  return (await regions.placeRegion({ ...data, shapes: [{ type: "circle", x: 0, y: 0, radius }] }, { create: false }))
    ?.shapes[0];
}

/** The id that v14 gives a scene's first level. */
const FIRST_LEVEL = "defaultLevel0000";

/** A new scene's picture, which on v14 belongs to a level. */
export const withBackground = (name: string, src: string): object =>
  isV13()
    ? { background: { src } }
    : { levels: [{ _id: FIRST_LEVEL, name, background: { src } }], initialLevel: FIRST_LEVEL };

export const backgroundOf = ({ _source }: Scene): unknown =>
  valueAt(_source, isV13() ? "background.src" : "levels.0.background.src");

/** The id of the level that a token is on, or else of the one that a scene opens on. v13 has none. */
export function levelOf(scene: Scene | undefined, token?: { _source: object }): unknown {
  if (isV13()) return undefined;
  return (
    valueAt(token?._source, "level") ??
    valueAt(scene?._source, "initialLevel") ??
    valueAt(scene?._source, "levels.0._id") ??
    FIRST_LEVEL
  );
}

/** Whether the level in view is the one that its scene opens on. */
export const isLevelInView = (scene: Scene): boolean => isV13() || valueAt(canvas, "level.id") === levelOf(scene);

/** The options of an update that puts tokens where it says. Otherwise Foundry walks them there, and a wall stops them. */
export function unconstrained(ids: unknown[]): object {
  const options = { constrainOptions: { ignoreWalls: true, ignoreCost: true } };
  return isV13() ? { movement: Object.fromEntries(ids.map((id) => [String(id), { ...options }])) } : options;
}

/** On v14 a wall stands on every level of its scene unless it names some. */
export function isOnLevel({ _source }: WallDocument, level: unknown): boolean {
  const levels = isV13() ? [] : listOf(valueAt(_source, "levels") ?? []);
  return !levels.length || levels.includes(level);
}

/**
 * A new token's elevation, and on v14 its level: that of another token, or else the one that its scene opens on. Given a
 * scene it stands on that level's floor, and given only a token it is at that token's height.
 */
export function levelFor(scene?: Scene, beside?: TokenDocument): object {
  const height = scene ? undefined : beside?._source.elevation;
  if (isV13()) return { elevation: height ?? 0 };
  const level = levelOf(scene, beside);
  const levels = (scene as { levels?: ReadonlyMap<unknown, { elevation: { base: number } }> } | undefined)?.levels;
  return { level, elevation: height ?? levels?.get(level)?.elevation.base ?? 0 };
}

/** On v14 a window can be detached, and then has a document of its own. */
export function inEveryWindow(use: (page: Document) => void): void {
  use(document);
  if (!isV13()) hooks().on("openDetachedWindow", (_id: string, opened: Window) => use(opened.document));
}
