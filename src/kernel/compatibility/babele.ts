/** Tells Babele where this system keeps its texts, so that a translation needs no mapping of its own. */
export function mapForBabele(babele: { registerMapping(mapping: object): void }): void {
  babele.registerMapping({
    Item: { description: "system.description", reminder: "system.reminder" },
    Actor: { description: "system.biography" },
  });
}
