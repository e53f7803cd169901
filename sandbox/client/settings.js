import { worldCollection } from "./collection.js";
import { DataField } from "./data/field.js";
import { cleanOrThrow, DataModel } from "./data/model.js";

const registered = new Map();

function configOf(namespace, key) {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return config;
}

/** A value as its setting's `type` reads it. */
function typed({ type }, value) {
  if (value === null || value === undefined) return value;
  if (type instanceof DataField) return type.initialize(cleanOrThrow(type, value));
  if (type?.prototype instanceof DataModel) return new type(value);
  return [String, Number, Boolean].includes(type) ? type(value) : value;
}

/** Tabs share a profile but play different users, so a client's or a user's settings are kept for each tab. */
const storedText = ({ scope, id }) =>
  scope === "world" ? game.data.settings.find((one) => one.key === id)?.value : sessionStorage.getItem(id);

export const settings = {
  settings: registered,
  menus: new Map(),
  storage: worldCollection("Setting"),

  register: (namespace, key, config) =>
    registered.set(`${namespace}.${key}`, { ...config, namespace, key, id: `${namespace}.${key}` }),
  registerMenu: (namespace, key, config) => settings.menus.set(`${namespace}.${key}`, config),

  get(namespace, key) {
    const config = configOf(namespace, key);
    if (config.replacedBy) console.warn(`The setting ${config.id} is deprecated. Use ${config.replacedBy}.`);
    const json = storedText(config);
    const initial = config.type instanceof DataField ? config.type.getInitialValue() : undefined;
    return typed(config, json ? JSON.parse(json) : (config.default ?? initial ?? null));
  },

  async set(namespace, key, given, options = {}) {
    const { scope, id, choices, onChange, type } = configOf(namespace, key);
    const value = type instanceof DataField ? cleanOrThrow(type, given) : typed({ type }, given);
    if (choices && !(value in choices)) throw new Error(`"${value}" is not a choice of ${id}`);
    if (scope !== "world") {
      sessionStorage.setItem(id, JSON.stringify(value));
      onChange?.(value, options, game.userId);
      return value;
    }
    const data = { key: id, value: JSON.stringify(value) };
    const stored = settings.storage.find((one) => one.key === id);
    await (stored?.update(data, options) ?? CONFIG.Setting.documentClass.create(data, options));
    return value;
  },
};

export const onSettingWritten = ({ key, value }, options, userId) =>
  registered.get(key)?.onChange?.(typed(registered.get(key), JSON.parse(value)), options, userId);
