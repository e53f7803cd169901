name: Mira Quickvine
type: character
icon: monkey
tint: naturalist
bars:
  - vp
  - hp
prototypeToken:
  actorLink: true
system:
  age: 23
  gold: 300
  stats:
    power:
      value: 3
    swiftness:
      value: 6
    endurance:
      value: 4
    influence:
      value: 2
    logic:
      value: 2
    intuition:
      value: 5
  skills:
    sneak:
      rank: 2
    dodge:
      rank: 2
    awareness:
      rank: 2
    gymnastics:
      rank: 1
    stamina:
      rank: 1
  biography: <p>A Vanara scout who shoots from far away and is hard to hit.</p><p>She maps tunnels for whoever pays,
    and always leaves one off.</p>
items:
  - from: races/vanara
  - from: perks/steady-hands
  - from: perks/light-step
  - from: perks/mark-quarry
  - from: equipment/hunting-crossbow
    system:
      equipped: true
  - from: equipment/boot-knife
    system:
      equipped: true
  - from: equipment/courier-leathers
    system:
      equipped: true
  - from: equipment/grapnel-reel
    system:
      equipped: true
  - from: equipment/trauma-patch
