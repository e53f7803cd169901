import { askThen, pickImage } from "../../applications/index.ts";
import { gameOf } from "../../config/index.ts";
import { type IdentifiableModel, readName } from "../../data/index.ts";
import { commaList, i18nText, LIMITS, readPicture } from "../../rules/index.ts";
import { nameAt, paragraphsOf, requireGM } from "../../utils/index.ts";
import { disguise, requireInWorld, usualDisguise } from "./identify.ts";

/** The effects that an item can give and the creatures that it can summon, which keep their own names. */
function namedBy({ stored }: IdentifiableModel): string[] {
  const uuids = JSON.stringify(stored).match(/(?<=")(?:Compendium\.[\w-]+\.[\w-]+\.)?(?:Item|Actor)\.\w{16}(?=")/g);
  return [...new Set(uuids)].map(nameAt);
}

export function askToDisguise(item: IdentifiableModel, skip: boolean): Promise<void> {
  requireGM(game.user);
  requireInWorld(item);
  const usual = usualDisguise(item);
  const scale = gameOf(item.parent)?.checks.identifying?.scale;
  const title = i18nText("KERNEL.Treasure.disguiseName", { name: item.name });
  return askThen(
    { title, icon: "eye-slash", confirm: i18nText("KERNEL.Treasure.disguise"), skip, width: 480 },
    (form) => {
      form.heading(i18nText("KERNEL.Treasure.falseFace"));
      const face = {
        name: form.read("name", i18nText("KERNEL.name"), usual.name, readName),
        price: form.integer("price", item.label("price"), { min: 0, max: LIMITS.money }, usual.price, {
          stepper: false,
        }),
        description: paragraphsOf(form.area("description", i18nText("KERNEL.description"))),
      };
      const img = form.read("img", i18nText("KERNEL.Treasure.picture"), usual.img, readPicture);
      form.button("pick", i18nText("KERNEL.Treasure.pickPicture"), (answer) =>
        pickImage(img, (path) => answer("img", path)),
      );
      form.heading(i18nText("KERNEL.Treasure.check"));
      const difficulty = scale ? form.onScale(scale, usual.difficulty) : null;
      form.preview([i18nText(difficulty === null ? "KERNEL.Treasure.onlyByGM" : "KERNEL.Treasure.oneTry")]);
      const names = namedBy(item);
      if (names.length) form.warn([i18nText("KERNEL.Treasure.namesOthers", { names: commaList(names) })]);
      return () => disguise(item, { ...face, img, difficulty });
    },
  );
}
