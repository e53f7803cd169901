name: Warden Plate
type: armor
icon: breastplate
system:
  price: 750
  ar: 3
  level: 2
  modifiers:
    - kind: dice
      value: -1
      skill: sneak
  description: <p>Ceramic plates in city blue. You can hear it coming up the stairs.</p>
