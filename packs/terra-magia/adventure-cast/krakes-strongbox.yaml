name: Krake's Strongbox
type: container
icon: locked-chest
tint: gear
prototypeToken:
  name: Strongbox
  actorLink: true
  disposition: 0
  sight: { enabled: false }
  displayBars: 0
system:
  locked: true
  gold: 120
  biography: <p>An iron box with the crew’s wages in it, and whatever Krake took from the surveyors.</p>
items:
  - from: equipment/trauma-patch
    system: { quantity: 2 }
  - from: equipment/pulse-grenade
  - from: equipment/mana-cell
