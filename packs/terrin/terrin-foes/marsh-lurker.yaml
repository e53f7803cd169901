name: Marsh Lurker
type: terrinNpc
icon: sea-creature
tint: poison
system:
  aspects:
    concept: All Teeth Below the Waterline
    trouble: Clumsy on Dry Land
  skills:
    physique:
      rating: 4
    stealth:
      rating: 3
    swashbuckle:
      rating: 3
    athletics:
      rating: 1
  biography: <p>It looks like a log until the boat is alongside.</p>
items:
  - name: Drag Under
    type: terrinStunt
    icon: drowning
    system:
      skill: swashbuckle
      action: attack
      description: <p>When its prey is in the water.</p>
