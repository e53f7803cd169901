name: Pim Tallow
type: npc
icon: mining-helmet
tint: electricity
bars: [vp, hp]
prototypeToken:
  actorLink: true
system:
  level: 1
  deathStages: true
  hp: { base: 7, value: 0 }
  vp: { base: 6, value: 0 }
  mp: { base: 0 }
  life: { state: dying, stage: 3, deepest: 3, drops: 1 }
  stats:
    power: { value: 2 }
    swiftness: { value: 3 }
    endurance: { value: 4 }
    influence: { value: 2 }
    logic: { value: 4 }
    intuition: { value: 3 }
  skills:
    awareness: { rank: 2 }
    techUse: { rank: 1 }
  biography: <p>Odile’s nephew, a surveyor of nineteen. He went to measure a noise, and the noise objected.</p>
items:
  - from: equipment/marrow-lamp
