import { i18n } from "./language.js";

const compiled = new Map();

export async function fetchFile(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Missing file: ${path}`);
  return response.text();
}

function getTemplate(path) {
  if (!compiled.has(path))
    compiled.set(
      path,
      fetchFile(path).then((source) => Handlebars.compile(source, { preventIndent: true })),
    );
  return compiled.get(path);
}

export const renderTemplate = async (path, data) =>
  (await getTemplate(path))(data, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });

export const loadTemplates = (paths) =>
  Promise.all(
    Object.entries(paths).map(async ([name, path]) =>
      Handlebars.registerPartial(Array.isArray(paths) ? path : name, await getTemplate(path)),
    ),
  );

Handlebars.registerHelper({
  localize: (key, { hash }) => i18n.format(String(key), hash),
  checked: (value) => (value ? "checked" : ""),
  disabled: (value) => (value ? "disabled" : ""),
  eq: (a, b) => a === b,
  not: (value) => !value,
  and: (...values) => values.slice(0, -1).every(Boolean),
  or: (...values) => values.slice(0, -1).some(Boolean),
});
