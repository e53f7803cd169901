name: Spell Imprint
type: titanFeature
icon: spell-book
system:
  key: spellImprint
  class: scholar
  level: 5
  exceptions:
    - { rule: spellImprint, value: 1 }
  description: <p>Repeat last turn's spell as a minor action. A minor spell then costs half its MP. You cannot
    do so on two turns in a row.</p>
