/** The action bar at the simulated table. */

/** A bar of its own, so that a step means the same whatever came before it. With a token, that alone is selected. */
export async function drawnBar({ source }, token) {
  const bar = new (source("kernel/features/action-bar/bar.ts").ActionBar)();
  if (token) {
    await bar.draw();
    token.object?.control({ releaseOthers: true });
    bar.onSelected();
  }
  await bar.draw();
  return bar;
}

export const actingFoes = ({ combat }) =>
  combat?.started && combat.combatant?.actor && !combat.combatant.actor.hasPlayerOwner ? [combat.combatant.actor] : [];
