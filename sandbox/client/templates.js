import { helpers } from "./forms/helpers.js";

const compiled = new Map();

export async function fetchFile(path) {
  const response = await fetch(path);
  if (!response.ok) throw new Error(`Missing file: ${path}`);
  return response.text();
}

/** A template that has been loaded is a partial too, under its path or the id that it was given. */
export async function getTemplate(path, id = path) {
  if (!compiled.has(path))
    compiled.set(
      path,
      fetchFile(path).then((source) => Handlebars.compile(source, { preventIndent: true })),
    );
  const template = await compiled.get(path);
  Handlebars.registerPartial(id, template);
  return template;
}

export const renderTemplate = async (path, data) =>
  (await getTemplate(path))(data ?? {}, { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true });

export const loadTemplates = (paths) =>
  Promise.all(Object.entries(paths).map(([id, path]) => getTemplate(path, Array.isArray(paths) ? path : id)));

Handlebars.registerHelper(helpers);
