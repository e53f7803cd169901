name: Traveling Combatant
type: titanFeature
icon: dodging
system:
  key: travelingCombatant
  class: assassin
  level: 9
  description: <p>After any attack or spell that is aimed at you, you may move 1 tile.</p>
