name: Tactical Insight
type: titanFeature
icon: chess-knight
system:
  key: tacticalInsight
  class: tactician
  level: 13
  description: <p>Battle Insight also tells you which actions the enemy will take on its turn.</p>
