/** A short forecast, in either game that has one. */
export const forecast = [
  0.3,
  (c) => [{ party: c.several(() => c.known(({ hasPlayerOwner }) => hasPlayerOwner)), foes: [c.known()], fights: 1 }],
];

export const balance = [0.2, (c) => [{ foes: [c.known()], win: c.one([0.5, "easy"]), fights: 1 }]];

export const makeFoe = [
  0.4,
  (c) => [{ level: c.number(4), role: c.one(["brute", "archer", "caster", "swarm", "boss"]) }],
];
