name: Edda Voss
type: character
icon: steampunk-goggles
tint: electricity
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  age: 41
  gold: 260
  stats:
    power:
      value: 2
    swiftness:
      value: 5
    endurance:
      value: 4
    influence:
      value: 2
    logic:
      value: 6
    intuition:
      value: 3
  skills:
    techUse:
      rank: 2
    investigation:
      rank: 2
    dodge:
      rank: 2
    break:
      rank: 1
    stamina:
      rank: 1
  biography: <p>A human engineer who disarms traps, crafts gear and makes her friends’ weapons better.</p><p>She
    was dismissed from the Institute for being right too loudly.</p>
items:
  - from: races/human
  - from: perks/bench-hand
  - from: perks/overclock
  - from: spells/static-snare
  - from: equipment/rivet-gun
    system:
      equipped: true
  - from: equipment/courier-leathers
    system:
      equipped: true
  - from: equipment/machinists-roll
    system:
      equipped: true
  - from: equipment/flash-charge
  - from: equipment/trauma-patch
