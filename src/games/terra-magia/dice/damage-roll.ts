/** Damage or healing. Its options hold the type. */
export class DamageRoll extends foundry.dice.Roll {
  get type(): string {
    const { type } = this.options as { type?: string };
    return type ?? "";
  }
}
