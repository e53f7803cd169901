name: Calla Reyes
type: magitechCharacter
icon: space-suit
tint: tactician
bars:
  - hp
prototypeToken:
  actorLink: true
system:
  race: Human
  archetype: Smuggler
  luck: 2
  attributes:
    agility:
      value: 4
    fortitude:
      value: 2
    strength:
      value: 2
    reason:
      value: 2
    intuition:
      value: 3
    will:
      value: 2
    appearance:
      value: 2
    charisma:
      value: 4
  skills:
    piloting:
      rank: 2
      mastery: true
    ranged:
      rank: 2
    negotiation:
      rank: 2
    stealth:
      rank: 1
  defenses:
    brace:
      value: 2
    dodge:
      value: 3
    skepticism:
      value: 2
  armor:
    value: 1
  initiative:
    value: 3
  hp:
    base: 14
  spellPool:
    base: 0
  biography: <p>A smuggler who flies well, shoots well enough, and would rather make a deal.</p>
items:
  - name: Holdout Blaster
    type: magitechWeapon
    icon: ray-gun
    system:
      damage: 4
      range: 20
      description: <p>It lives in her left boot.</p>
  - name: Friends in Every Port
    type: magitechPerk
    icon: shaking-hands
    system:
      modifiers:
        - kind: edge
          skill: negotiation
          situational: true
      description: <p>When she is dealing with someone on the wrong side of the law.</p>
  - name: In Debt
    type: magitechFlaw
    icon: receive-money
    system:
      description: <p>Someone patient and well armed is owed a great deal.</p>
  - name: Shoots First
    type: magitechAbility
    icon: ray-gun
    system:
      modifiers:
        - kind: dice
          value: 2
          skill: ranged
          if:
            - of: other
              test: allyBeside
      exceptions:
        - rule: initiativeDice
          value: 2
      description: <p>She likes a target who is looking at someone else. This rule is ours, and not the book’s.</p>
