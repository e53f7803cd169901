name: Arcane Wisdom
type: titanFeature
icon: spell-book
system:
  key: arcaneWisdom
  class: scholar
  level: 9
  description: <p>During a respite you can learn what an artifact does.</p>
