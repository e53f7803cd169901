name: Clerk Bellwether
type: npc
icon: spectacles
tint: gear
bars: [vp, hp]
prototypeToken:
  actorLink: true
  disposition: 0
  displayBars: 0
system:
  level: 1
  hp: { base: 5 }
  vp: { base: 4 }
  mp: { base: 0 }
  stats:
    power: { value: 1 }
    swiftness: { value: 2 }
    endurance: { value: 2 }
    influence: { value: 4 }
    logic: { value: 5 }
    intuition: { value: 3 }
  skills:
    deception: { rank: 1 }
    investigation: { rank: 2 }
  gold: 20
  biography: <p>He keeps the register of claims. He took a bribe last week, and has not slept well since.</p>
