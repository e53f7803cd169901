name: Void Raider
type: magitechFoe
icon: alien-skull
tint: harm
bars:
  - hp
system:
  attributes:
    agility:
      value: 2
    fortitude:
      value: 3
    strength:
      value: 3
    reason:
      value: 1
    intuition:
      value: 2
    will:
      value: 2
    appearance:
      value: 1
    charisma:
      value: 1
  skills:
    melee:
      rank: 2
    ranged:
      rank: 1
  defenses:
    brace:
      value: 2
    dodge:
      value: 2
    skepticism:
      value: 1
  armor:
    value: 2
  hp:
    base: 10
  biography: <p>A pirate who cuts through the hull and asks questions of the cargo.</p>
items:
  - name: Boarding Axe
    type: magitechWeapon
    icon: battle-axe
    system:
      skill: melee
      defense: brace
      damage: 4
      description: <p>It opens airlocks and their owners.</p>
