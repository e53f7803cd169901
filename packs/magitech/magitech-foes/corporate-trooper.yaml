name: Corporate Trooper
type: magitechFoe
icon: robot-helmet
tint: armor
bars:
  - hp
system:
  attributes:
    agility:
      value: 3
    fortitude:
      value: 3
    strength:
      value: 3
    reason:
      value: 2
    intuition:
      value: 2
    will:
      value: 2
    appearance:
      value: 2
    charisma:
      value: 1
  skills:
    ranged:
      rank: 2
    perception:
      rank: 1
  defenses:
    brace:
      value: 2
    dodge:
      value: 2
    skepticism:
      value: 2
  armor:
    value: 2
  initiative:
    value: 2
  hp:
    base: 12
  spellPool:
    base: 0
  biography: <p>A soldier with good armor and a pension to protect, who uses cover and calls for help.</p>
items:
  - name: Pulse Carbine
    type: magitechWeapon
    icon: steyr-aug
    system:
      damage: 4
      range: 30
      description: <p>Every shot is billed to a department.</p>
