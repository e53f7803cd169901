/** Ships the fonts that `styles/fonts.css` names, each with its licence. */
import { cp, readFile } from "node:fs/promises";
import path from "node:path";
import { DIST, ROOT } from "../paths.js";

const FONT_URL = /url\("fonts\/(([\w-]+)-latin-[\w-]+\.woff2)"\)/g;

export async function copyFonts() {
  const stylesheet = path.join(ROOT, "styles/fonts.css");
  await cp(stylesheet, path.join(DIST, "fonts.css"));
  for (const [, file, family] of (await readFile(stylesheet, "utf8")).matchAll(FONT_URL)) {
    const source = path.join(ROOT, "node_modules/@fontsource", family);
    await cp(path.join(source, "files", file), path.join(DIST, "fonts", file));
    await cp(path.join(source, "LICENSE"), path.join(DIST, "fonts", `${family}-LICENSE.txt`));
  }
}
