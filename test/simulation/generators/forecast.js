/** A short forecast, in either game that has one. */
export const forecast = [
  0.3,
  (c) => [{ party: c.several(() => c.known(({ hasPlayerOwner }) => hasPlayerOwner)), foes: [c.known()], fights: 1 }],
];

/** Time stands still while a tab here works, so nothing cuts a search into slices. One hero against bosses is a small one. */
export const balance = [
  0.2,
  (c) => [
    {
      party: [c.known(({ hasPlayerOwner }) => hasPlayerOwner)],
      foes: [c.known(({ system }) => system.turns > 1)],
      win: "easy",
      fights: 1,
    },
  ],
];

/** It is Foundry's own write, as making any actor is. */
export const makeFoe = [
  0.4,
  (c) => [{ level: c.number(4), role: c.one(["brute", "archer", "caster", "swarm", "boss"]) }],
  { isFoundrys: true },
];
