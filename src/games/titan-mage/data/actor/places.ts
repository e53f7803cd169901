import { ContainerModel, withFields } from "../../../../kernel/data/index.ts";
import { count, LIMITS } from "../../../../kernel/rules/index.ts";

export class TitanContainerModel extends withFields(ContainerModel, { shells: count(LIMITS.money) }) {
  static override LOCALIZATION_PREFIXES = ["KERNEL.Place", "TI.Actor", "KERNEL.Actor"];
  static override currencies = ["shells"];
}
