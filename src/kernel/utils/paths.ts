export const SYSTEM_ID = "terra-magia";

export const templatePath = (name: string): string => `systems/${SYSTEM_ID}/templates/${name}.hbs`;

export const iconPath = (name: string): string => `systems/${SYSTEM_ID}/icons/${name}.svg`;

export const packUuid = (pack: string, type: string, id: string): string =>
  `Compendium.${SYSTEM_ID}.${pack}.${type}.${id}`;
