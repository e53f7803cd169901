name: Hull Stalker
type: magitechFoe
icon: alien-bug
tint: poison
bars:
  - hp
system:
  attributes:
    agility:
      value: 4
    fortitude:
      value: 4
    strength:
      value: 4
    reason:
      value: 1
    intuition:
      value: 3
    will:
      value: 2
    appearance:
      value: 1
    charisma:
      value: 1
  skills:
    unarmed:
      rank: 3
    stealth:
      rank: 3
  defenses:
    brace:
      value: 3
    dodge:
      value: 3
    skepticism:
      value: 1
  armor:
    value: 2
  initiative:
    value: 3
  hp:
    base: 20
  spellPool:
    base: 0
  biography: <p>Something that lives on the outside of ships, and comes in when it is hungry. It takes whoever is
    alone.</p>
items:
  - name: Hooked Limbs
    type: magitechWeapon
    icon: insect-jaws
    system:
      skill: unarmed
      attribute: strength
      defense: brace
      damage: 5
      range: 1
      inflicts:
        - effect: Compendium.terra-magia.magitech-conditions.Item.grappled00000000
      description: <p>They can hold on to a hull at full burn.</p>
  - name: Takes the Straggler
    type: magitechAbility
    icon: alien-bug
    system:
      modifiers:
        - kind: edge
          if:
            - of: other
              test: alone
      description: <p>It waits until someone wanders off. This rule is ours, and not the book’s.</p>
