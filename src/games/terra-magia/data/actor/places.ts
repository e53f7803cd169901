export class TerraContainerModel extends withFields(ContainerModel, { gold: count(LIMITS.money), materials: group(recordOf(QUALITIES, () => count(LIMITS.money))) }) {
static override LOCALIZATION_PREFIXES = ["KERNEL.Place", "TM.Actor", "KERNEL.Actor"];
static override currencies = ["gold", ...QUALITIES.map((quality) => `materials.${quality}`)];
}
