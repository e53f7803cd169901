import { expandObject, getProperty, mergeObject } from "../common/objects.js";
import { generation } from "./address.js";
import { CORE_WORDS } from "./core-words.js";

/** Foundry hands back whatever it cannot translate, so systems pass it plain words too. Only a key can be missing. */
const LOOKS_LIKE_KEY = /^[A-Z][\w-]*\.[\w-]\S*$/;

function fill(key, text, data) {
  return text.replace(/{([^}]+)}/g, (_, name) => {
    if (data[name] === undefined) console.error(`Missing {${name}} for ${key}`);
    return data[name];
  });
}

export class Localization {
  lang = "en";
  translations = {};

  /** Puts `<prefix>.FIELDS.<path>.label` and `.hint` on each field. A later prefix wins. */
  static localizeSchema(schema, prefixes = [], { prefixPath = "" } = {}) {
    const visit = (field, path) => {
      for (const prefix of prefixes) {
        const words = getProperty(i18n.translations, `${prefix}.FIELDS.${prefixPath}${path}`);
        for (const name of ["label", "hint"]) if (typeof words?.[name] === "string") field[name] = words[name];
      }
      for (const inner of field._innerFields()) visit(inner, `${path}.${inner.name}`);
    };
    for (const field of schema._innerFields()) {
      // An embedded model brings its own words, which its holder's may replace.
      field.apply(function () {
        if (this.model?.LOCALIZATION_PREFIXES) Localization.localizeSchema(this, this.model.LOCALIZATION_PREFIXES);
      });
      visit(field, field.name);
    }
  }

  static localizeDataModel(model, { prefixes = model.LOCALIZATION_PREFIXES, prefixPath } = {}) {
    Localization.localizeSchema(model.schema, prefixes, { prefixPath });
  }

  has(key) {
    return typeof key === "string" && typeof getProperty(this.translations, key) === "string";
  }

  /** From v14 on it formats too. */
  localize(key, data) {
    const text = typeof key === "string" ? getProperty(this.translations, key) : undefined;
    if (typeof text !== "string" && LOOKS_LIKE_KEY.test(key)) console.error(`Missing translation: ${key}`);
    const words = typeof text === "string" ? text : key;
    return data && generation >= 14 ? fill(key, words, data) : words;
  }

  format(key, data = {}) {
    return fill(key, this.localize(key), data);
  }

  getListFormatter({ style = "long", type = "conjunction" } = {}) {
    return new Intl.ListFormat(this.lang, { style, type });
  }

  get pluralRules() {
    return new Intl.PluralRules(this.lang);
  }

  sortObjects(objects, key) {
    return objects.sort((a, b) => getProperty(a, key).localeCompare(getProperty(b, key), this.lang));
  }
}

export const i18n = new Localization();

/** A file's keys may be nested, dotted or both. */
export function setTranslations(files) {
  i18n.translations = [CORE_WORDS, ...files].reduce((all, file) => mergeObject(all, expandObject(file)), {});
}

/** For a label that may be a key or plain words. */
export const maybeLocalize = (text) => (i18n.has(text) ? i18n.localize(text) : text);
