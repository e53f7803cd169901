name: Arcane Wisdom
type: titanFeature
icon: wisdom
system:
  key: arcaneWisdom
  class: scholar
  level: 9
  description: <p>During a respite you can learn what an artifact does.</p>
