name: Purify Water
type: titanSpell
icon: water-drop
system:
  magic: naturalist
  level: 1
  mp: 5
  action: major
  surroundings: Water within reach
  variable: true
  range: 1
  description: "<p>Cleans a handful of water: a gallon at Presence 4, and 4 gallons at 8. At Presence 12, 5 more
    MP cleans a pond. At 16, 35 more cleans a lake.</p>"
