import { worldCollection } from "./collection.js";

const registered = new Map();

function configOf(namespace, key) {
  const config = registered.get(`${namespace}.${key}`);
  if (!config) throw new Error(`"${namespace}.${key}" is not a registered game setting`);
  return config;
}

export const settings = {
  settings: registered,
  menus: new Map(),
  storage: worldCollection("Setting"),

  register: (namespace, key, config) =>
    registered.set(`${namespace}.${key}`, { ...config, namespace, key, id: `${namespace}.${key}` }),
  registerMenu: (namespace, key, config) => settings.menus.set(`${namespace}.${key}`, config),

  get(namespace, key) {
    const { scope, id, default: usual } = configOf(namespace, key);
    // Tabs share a profile but play different users, so client settings are kept for each tab.
    const json =
      scope === "world" ? game.data.settings.find((one) => one.key === id)?.value : sessionStorage.getItem(id);
    return json ? JSON.parse(json) : usual;
  },

  async set(namespace, key, value) {
    const { scope, id, choices, onChange } = configOf(namespace, key);
    if (choices && !(value in choices)) throw new Error(`"${value}" is not a choice of ${id}`);
    if (scope !== "world") {
      sessionStorage.setItem(id, JSON.stringify(value));
      onChange?.(value);
      return value;
    }
    const data = { key: id, value: JSON.stringify(value) };
    await (settings.storage.find((one) => one.key === id)?.update(data) ?? CONFIG.Setting.documentClass.create(data));
    return value;
  },
};

export const onSettingWritten = ({ key, value }) => registered.get(key)?.onChange?.(JSON.parse(value));
