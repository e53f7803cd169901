name: Goro Ashgate
type: character
icon: devil-mask
tint: fire
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  age: 36
  gold: 170
  stats:
    power:
      value: 6
    swiftness:
      value: 4
    endurance:
      value: 5
    influence:
      value: 2
    logic:
      value: 2
    intuition:
      value: 3
  skills:
    athletics:
      rank: 2
    block:
      rank: 2
    stamina:
      rank: 2
    dodge:
      rank: 1
    poise:
      rank: 1
  biography: <p>An Oni docker who stands in front and hits hard. He is the simplest to play.</p><p>He lost his crane
    to a drone that does not need lunch, and he has not forgiven drones.</p>
items:
  - from: races/oni
  - from: perks/weapon-drill
  - from: perks/shield-wall
  - from: perks/rallying-shout
  - from: equipment/dockers-sabre
    system:
      equipped: true
  - from: equipment/chainweave-coat
    system:
      equipped: true
  - from: equipment/folding-buckler
    system:
      equipped: true
  - from: equipment/trauma-patch
