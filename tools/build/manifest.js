import { existsSync } from "node:fs";
import path from "node:path";
import { DIST } from "../paths.js";

/** Any one of these faults would make the system dead on arrival. */
export function checkManifest(manifest, language) {
  const paths = [
    ...manifest.esmodules,
    ...manifest.styles,
    ...[...manifest.languages, ...manifest.packs].map((entry) => entry.path),
    manifest.license,
  ];
  const faults = [
    ...paths.filter((file) => !existsSync(path.join(DIST, file))).map((file) => `${file} is missing`),
    ...Object.entries(manifest.documentTypes).flatMap(([name, types]) =>
      Object.keys(types)
        .filter((type) => !language.TYPES[name]?.[type])
        .map((type) => `TYPES.${name}.${type} has no label`),
    ),
    ...manifest.packs
      .filter(({ system, ownership }) => system !== manifest.id || !ownership)
      .map(({ name }) => `pack ${name} lacks its system or its ownership`),
    ...manifest.packs
      .filter(({ name }) => !manifest.packFolders.some(({ packs }) => packs.includes(name)))
      .map(({ name }) => `pack ${name} is in no folder`),
  ];
  if (faults.length) throw new Error(`system.json: ${faults.join("; ")}`);
}
