name: Station Thug
type: magitechFoe
icon: bandit
tint: harm
bars:
  - hp
system:
  attributes:
    agility:
      value: 2
    fortitude:
      value: 2
    strength:
      value: 3
    reason:
      value: 1
    intuition:
      value: 2
    will:
      value: 1
    appearance:
      value: 1
    charisma:
      value: 1
  skills:
    melee:
      rank: 1
    unarmed:
      rank: 1
  defenses:
    brace:
      value: 2
    dodge:
      value: 1
    skepticism:
      value: 1
  armor:
    value: 0
  initiative:
    value: 1
  hp:
    base: 6
  spellPool:
    base: 0
  biography: <p>Cheap muscle that comes in fours, and leaves when the first one drops.</p>
items:
  - name: Length of Pipe
    type: magitechWeapon
    icon: lead-pipe
    system:
      skill: melee
      defense: brace
      damage: 3
      range: 1
      description: <p>It came off the station’s plumbing.</p>
