import { getProperty } from "../common/objects.js";

export const i18n = {
  lang: "en",
  translations: {},

  has: (key) => typeof getProperty(i18n.translations, key) === "string",

  localize(key) {
    if (i18n.has(key)) return getProperty(i18n.translations, key);
    console.error(`Missing translation: ${key}`);
    return key;
  },

  format(key, data = {}) {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) console.error(`Missing {${name}} for ${key}`);
      return data[name];
    });
  },
};

/** For a label that may be a key or plain words. */
export const maybeLocalize = (text) => (i18n.has(text) ? i18n.localize(text) : text);
