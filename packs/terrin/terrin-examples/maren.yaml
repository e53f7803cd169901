name: Maren Vell
type: terrinCharacter
icon: pirate-captain
prototypeToken:
  actorLink: true
system:
  aspects:
    concept: Harbor Sorcerer for Hire
    trouble: Owes Every Captain a Favor
    first: Raised on the Ferries
    second: My Aunt's Stillroom Taught Me
    third: Never Leaves a Crew Behind
  skills:
    swashbuckle:
      rating: 4
    athletics:
      rating: 3
    lore:
      rating: 3
    juryRig:
      rating: 2
    notice:
      rating: 2
    will:
      rating: 2
    parley:
      rating: 1
    physique:
      rating: 1
    contacts:
      rating: 1
    stealth:
      rating: 1
  fate: 2
  magics:
    sorcery: true
    alchemy: true
  biography: <p>A harbor sorcerer who will move water for anyone who pays.</p>
items:
  - name: Water
    type: terrinManifestation
    icon: wave-crest
    tint: water
    system:
      description: <p>The sea does her small favors, and keeps count.</p>
  - name: Sea Legs
    type: terrinStunt
    icon: sailboat
    system:
      skill: athletics
      action: overcome
      description: <p>On a ship or in rigging.</p>
  - name: Fog in a Bottle
    type: terrinFormula
    icon: fizzing-flask
    system:
      function: Hides All in a Thick Mist
      components: Sea foam and wool
      description: <p>A grey swirl under a cork.</p>
