import { SYSTEM_ID } from "./paths.ts";

/** The typings want every key declared in one place, but each game brings its own. */
interface Settings {
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
  register(namespace: string, key: string, options: object): void;
  registerMenu(namespace: string, key: string, options: object): void;
}

const settings = (): Settings => game.settings;

export const readSetting = (namespace: string, key: string): unknown => settings().get(namespace, key);

export interface WorldSetting<Value> {
  register(options?: object): void;
  get(): Value;
  set(value: Value): Promise<unknown>;
}

export function worldSetting<Value extends object | string | number | boolean>(
  key: string,
  initial: Value,
): WorldSetting<Value> {
  return {
    register(options = {}) {
      settings().register(SYSTEM_ID, key, {
        scope: "world",
        config: false,
        type: initial.constructor,
        default: initial,
        ...options,
      });
    },
    get: () => readSetting(SYSTEM_ID, key) as Value,
    set: (value) => settings().set(SYSTEM_ID, key, value),
  };
}

export function registerMenu(key: string, options: object): void {
  settings().registerMenu(SYSTEM_ID, key, { restricted: true, ...options });
}

export const chosenGame = worldSetting<string>("game", "terraMagia");

/** The version of the stored data. */
export const FORMAT = 3;
export const storedFormat = worldSetting<number>("format", 0);

export const isFromNewerRelease = (): boolean => storedFormat.get() > FORMAT;

/** Whether players read what happens to each other's characters. */
export const showsAllies = worldSetting<boolean>("showAllies", true);

/** Whether players may put priced items from the sidebar and the compendiums on their sheets without paying. */
export const allowsFreeItems = worldSetting<boolean>("freeItems", false);

/** Whether rows are defended and applied by themselves after a click. */
export const settlesRows = worldSetting<boolean>("settleRows", true);

/** A setting that each user has for themselves. */
export function userSetting<Value extends string | number | boolean>(key: string, initial: Value): WorldSetting<Value> {
  const setting = worldSetting(key, initial);
  return { ...setting, register: (options) => setting.register({ ...options, scope: "user" }) };
}
