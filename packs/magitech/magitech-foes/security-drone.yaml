name: Security Drone
type: magitechFoe
icon: delivery-drone
tint: electricity
bars:
  - hp
system:
  attributes:
    agility:
      value: 4
    fortitude:
      value: 2
    strength:
      value: 1
    reason:
      value: 1
    intuition:
      value: 3
    will:
      value: 1
    appearance:
      value: 1
    charisma:
      value: 1
  skills:
    ranged:
      rank: 1
    perception:
      rank: 2
  defenses:
    brace:
      value: 1
    dodge:
      value: 3
    skepticism:
      value: 4
  armor:
    value: 1
  initiative:
    value: 3
  hp:
    base: 6
  spellPool:
    base: 0
  biography: <p>It hovers at head height and asks for a badge, once.</p>
items:
  - name: Stun Dart
    type: magitechWeapon
    icon: dart
    system:
      damage: 2
      range: 10
      recharge:
        kind: rounds
        value: 2
      inflicts:
        - effect: Compendium.terra-magia.magitech-conditions.Item.stunned000000000
      description: <p>It leaves its target twitching.</p>
  - name: Cutting Beam
    type: magitechWeapon
    icon: laser-blast
    system:
      damage: 3
      range: 10
      description: <p>It is meant for padlocks.</p>
  - name: Escort Field
    type: magitechGear
    icon: energy-shield
    system:
      aura:
        size: 2
        affects: allies
        effect: Compendium.terra-magia.magitech-conditions.Item.shielded00000000
      description: <p>It shelters whoever has a badge, until someone shoots it down. This rule is ours, and not the book’s.</p>
