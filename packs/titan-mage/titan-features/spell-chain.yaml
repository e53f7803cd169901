name: Spell Chain
type: titanFeature
icon: linked-rings
system:
  key: spellChain
  class: scholar
  level: 16
  exceptions:
    - { rule: spellChain, value: 1 }
  description: <p>Cast a major spell as a minor action, or two minor spells as one major action.</p>
