/** A short forecast, in either game that has one. */
export const forecast = [
  0.3,
  (c) => [{ party: c.several(() => c.known(({ hasPlayerOwner }) => hasPlayerOwner)), foes: [c.known()], fights: 1 }],
];
