/** Which sheet opens each type of document. */
const registered = [];

const applies = (entry, documentName, type) =>
  entry.documentName === documentName && (entry.types?.includes(type) ?? true);

export class DocumentSheetConfig {
  static registerSheet({ documentName }, scope, Sheet, { types, makeDefault = false } = {}) {
    registered.push({ documentName, scope, Sheet, types: types?.length ? types : undefined, makeDefault });
  }

  static unregisterSheet({ documentName, TYPES }, scope, Sheet, { types } = {}) {
    for (const entry of registered)
      if (entry.documentName === documentName && entry.scope === scope && entry.Sheet === Sheet)
        entry.types = types ? (entry.types ?? TYPES).filter((type) => !types.includes(type)) : [];
  }
}

export function sheetClassOf({ documentName, type }) {
  const offered = registered.filter((entry) => applies(entry, documentName, type));
  return (
    (offered.findLast(({ makeDefault }) => makeDefault) ?? offered.at(-1))?.Sheet ?? CONFIG[documentName].defaultSheet
  );
}
