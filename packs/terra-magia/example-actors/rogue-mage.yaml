name: Rogue Mage
type: npc
icon: warlock-hood
tint: magic
bars:
  - vp
  - hp
system:
  level: 3
  vp:
    base: 12
  mp:
    base: 15
  gold: 250
  deathStages: true
  stats:
    power:
      value: 2
    swiftness:
      value: 3
    endurance:
      value: 4
    influence:
      value: 4
    logic:
      value: 6
    intuition:
      value: 4
  skills:
    mentalFortitude:
      rank: 2
    dodge:
      rank: 1
    deception:
      rank: 2
  role: caster
  biography: <p>A villain who is worth death stages, and who opens with Flame Burst.</p>
items:
  - from: examples/spark-bolt
  - from: examples/flame-burst
  - from: examples/force-ward
  - from: examples/padded-jacket
    system:
      equipped: true
