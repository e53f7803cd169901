import { ContainerModel, withFields } from "../../../../kernel/data/index.ts";
import { count, group, LIMITS, recordOf } from "../../../../kernel/rules/index.ts";
import { QUALITIES } from "../../rules/state.ts";

export class TerraContainerModel extends withFields(ContainerModel, {
  gold: count(LIMITS.money),
  materials: group(recordOf(QUALITIES, () => count(LIMITS.money))),
}) {
  static override LOCALIZATION_PREFIXES = ["KERNEL.Place", "TM.Actor", "KERNEL.Actor"];
  static override currencies = ["gold", ...QUALITIES.map((quality) => `materials.${quality}`)];
}
