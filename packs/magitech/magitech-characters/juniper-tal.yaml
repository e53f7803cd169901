name: Juniper Tal
type: magitechCharacter
icon: cyborg-face
tint: electricity
bars:
  - hp
prototypeToken:
  actorLink: true
system:
  race: Human
  archetype: Engineer
  luck: 1
  attributes:
    agility:
      value: 3
    fortitude:
      value: 2
    strength:
      value: 2
    reason:
      value: 5
    intuition:
      value: 3
    will:
      value: 2
    appearance:
      value: 2
    charisma:
      value: 2
  skills:
    hacking:
      rank: 3
      mastery: true
    engineering:
      rank: 2
    ranged:
      rank: 1
    larceny:
      rank: 1
  defenses:
    brace:
      value: 1
    dodge:
      value: 3
    skepticism:
      value: 3
  armor:
    value: 1
  initiative:
    value: 2
  hp:
    base: 12
  spellPool:
    base: 0
  biography: <p>An engineer and hacker who talks to ships more easily than to their crews.</p>
items:
  - name: Arc Welder
    type: magitechWeapon
    icon: lightning-arc
    system:
      damage: 3
      range: 6
      description: <p>It was not sold as a weapon.</p>
  - name: Deck
    type: magitechGear
    icon: laptop
    system:
      modifiers:
        - kind: dice
          value: 1
          skill: hacking
      description: <p>A computer that she built from three stolen ones.</p>
  - name: Knows the Model
    type: magitechPerk
    icon: gears
    system:
      modifiers:
        - kind: edge
          skill: engineering
          situational: true
      description: <p>When she has seen this kind of machine before.</p>
  - name: Has to Look
    type: magitechFlaw
    icon: magnifying-glass
    system:
      description: <p>She cannot walk past a locked panel.</p>
  - name: Finds the Seam
    type: magitechAbility
    icon: lightning-arc
    system:
      exceptions:
        - rule: ignoresArmor
          value: 1
      description: <p>Someone built that armor, and she knows where they cut corners. This rule is ours, and not the book’s.</p>
