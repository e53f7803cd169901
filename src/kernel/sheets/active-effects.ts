import { keyOf, openSheet, ownerActions } from "../applications/index.ts";
import { gameOf } from "../config/index.ts";
import { actorModelOf, type AnyModel, itemModelOf } from "../data/index.ts";
import { EFFECT_ICON } from "../transactions/index.ts";
import { createIn, flagOf, iconPath, localize, update } from "../utils/index.ts";
import { confirmDelete } from "./document-sheet.ts";

const effectsOf = (document: Actor | Item): ActiveEffect[] =>
  document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;

/** An icon that follows the actor's state is left out, since the sheet already shows that. */
const isStateIcon = ({ id, parent }: ActiveEffect): boolean =>
  parent instanceof Actor &&
  (gameOf(parent)?.statuses ?? []).some(
    (status) => status._id === id && status.id in (actorModelOf(parent)?.statusIcons() ?? {}),
  );

const mayChange = ({ parent }: ActiveEffect): boolean =>
  !(parent instanceof Item) || itemModelOf(parent)?.mayEdit(game.user) !== false;

const isReadable = ({ parent }: ActiveEffect): boolean =>
  !(parent instanceof Item && itemModelOf(parent)?.isUnreadable);

export interface EffectRow {
  uuid: string;
  name: string;
  img: string | null;
  on: boolean;
  isFixed: boolean;
  source: string | undefined;
}

export function effectRows(document: Actor | Item): EffectRow[] {
  return effectsOf(document)
    .filter((effect) => !isStateIcon(effect) && !flagOf(effect, EFFECT_ICON) && isReadable(effect))
    .map((effect) => {
      const { uuid, name, img, disabled, parent } = effect;
      return {
        uuid,
        name,
        img,
        on: !disabled,
        isFixed: !mayChange(effect),
        source: parent === document ? "" : parent?.name,
      };
    });
}

function effectAt({ parent }: AnyModel, target: HTMLElement): ActiveEffect | undefined {
  return effectsOf(parent).find((effect) => effect.uuid === keyOf(target) && mayChange(effect));
}

export const EFFECT_ACTIONS = ownerActions<{ id: string; isEditable: boolean; model: AnyModel }>({
  async addEffect() {
    const data = { name: localize("KERNEL.Sheet.newEffect"), img: iconPath("magic/aura") };
    const [effect] = await createIn(this.model.parent, "ActiveEffect", [data]);
    if (effect instanceof ActiveEffect) await openSheet(effect);
  },
  editEffect(_event, target) {
    return openSheet(effectAt(this.model, target));
  },
  toggleEffect(_event, target) {
    const effect = effectAt(this.model, target);
    return effect && update(effect, { disabled: !effect.disabled });
  },
  deleteEffect(event, target) {
    const effect = effectAt(this.model, target);
    return effect && confirmDelete(effect.name, () => effect.delete(), event.shiftKey);
  },
});
