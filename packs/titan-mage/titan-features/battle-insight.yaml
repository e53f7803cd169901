name: Battle Insight
type: titanFeature
icon: spyglass
system:
  key: battleInsight
  class: tactician
  level: 3
  action: minor
  description: "<p>Ask the GM one thing about one enemy: its HP, its defense, or a weakness.</p>"
