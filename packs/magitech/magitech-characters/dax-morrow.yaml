name: Dax Morrow
type: magitechCharacter
icon: samus-helmet
tint: mercenary
bars:
  - hp
prototypeToken:
  actorLink: true
system:
  race: Human
  archetype: Marine
  luck: 1
  attributes:
    agility:
      value: 3
    fortitude:
      value: 4
    strength:
      value: 4
    reason:
      value: 2
    intuition:
      value: 2
    will:
      value: 2
    appearance:
      value: 2
    charisma:
      value: 2
  skills:
    melee:
      rank: 3
      mastery: true
    ranged:
      rank: 2
    perception:
      rank: 1
    firstAid:
      rank: 1
  defenses:
    brace:
      value: 3
    dodge:
      value: 2
    skepticism:
      value: 1
  armor:
    value: 2
  initiative:
    value: 1
  hp:
    base: 18
  spellPool:
    base: 0
  biography: <p>A former marine who goes through the door first. He is the simplest to play.</p>
items:
  - name: Breach Hammer
    type: magitechWeapon
    icon: flat-hammer
    system:
      skill: melee
      defense: brace
      damage: 5
      range: 1
      description: <p>It has opened more hatches than any key.</p>
  - name: Service Rifle
    type: magitechWeapon
    icon: steyr-aug
    system:
      damage: 4
      range: 20
      description: <p>He cleans it when he cannot sleep.</p>
  - name: Close Quarters
    type: magitechPerk
    icon: crossed-swords
    system:
      modifiers:
        - kind: edge
          skill: melee
          situational: true
      description: <p>When there is no room to swing, he finds some.</p>
  - name: Follows Orders
    type: magitechFlaw
    icon: sergeant
    system:
      description: <p>A firm voice can still make him do it.</p>
  - name: Still Standing
    type: magitechAbility
    icon: samus-helmet
    system:
      triggers:
        - on: wouldDrop
          then:
            - do: stayUp
          limit:
            uses: 1
            per: rest
      description: <p>He was never told that he could fall down. This rule is ours, and not the book’s.</p>
