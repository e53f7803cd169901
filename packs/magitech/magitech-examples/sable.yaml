name: Sable Okoro
type: magitechCharacter
icon: astronaut-helmet
bars:
  - hp
  - spellPool
prototypeToken:
  actorLink: true
system:
  race: Human
  archetype: Pilot
  attributes:
    agility:
      value: 4
    fortitude:
      value: 2
    strength:
      value: 2
    reason:
      value: 3
    intuition:
      value: 3
    will:
      value: 3
    appearance:
      value: 2
    charisma:
      value: 2
  skills:
    ranged:
      rank: 3
      mastery: true
    piloting:
      rank: 3
    spellcasting:
      rank: 2
      attribute: will
    perception:
      rank: 1
      attribute: intuition
    engineering:
      rank: 1
      attribute: reason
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
    value: 2
  hp:
    base: 14
  spellPool:
    base: 6
  luck: 1
  biography: <p>A pilot who found a cinder in a wreck, and has been able to light fires ever since.</p>
items:
  - name: Sidearm
    type: magitechWeapon
    icon: ray-gun
    system:
      damage: 4
      description: <p>Standard issue, from a navy that no longer exists.</p>
  - name: Ember Lance
    type: magitechSpell
    icon: fire-ray
    system:
      aspect: Fire
      cost: 2
      damage: 3
      defense: dodge
      effects:
        - extra: 2
          text: The target catches fire
      description: <p>A thin spear of flame that leaves her palm.</p>
  - name: A dead god's cinder
    type: magitechCatalyst
    icon: burning-embers
    tint: fire
    system:
      aspects: Fire
      description: <p>It has not gone out in all the years that she has carried it.</p>
  - name: Steady Aim
    type: magitechPerk
    icon: targeting
    system:
      modifiers:
        - kind: edge
          skill: ranged
          situational: true
      description: <p>When she has had a round to aim.</p>
  - name: Never Backs Down
    type: magitechFlaw
    icon: broken-shield
    system:
      description: <p>She cannot leave a challenge unanswered.</p>
