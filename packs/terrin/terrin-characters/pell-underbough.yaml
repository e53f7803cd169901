name: Pell Underbough
type: terrinCharacter
icon: hood
tint: assassin
prototypeToken:
  actorLink: true
system:
  aspects:
    concept: Finest Burglar in the Lower Town
    trouble: Steals the Wrong Thing
    first: Raised by the Rooftops
    second: Everyone’s Little Cousin
    third: Never the Same Way Twice
  skills:
    burglary:
      rating: 4
    stealth:
      rating: 3
    athletics:
      rating: 3
    deceive:
      rating: 2
    notice:
      rating: 2
    contacts:
      rating: 2
    swashbuckle:
      rating: 1
    investigate:
      rating: 1
    will:
      rating: 1
    juryRig:
      rating: 1
  biography: <p>A thief who gets in anywhere, and usually out again.</p>
items:
  - name: Second Storey
    type: terrinStunt
    icon: ladder
    system:
      skill: athletics
      action: overcome
      description: <p>When climbing a building.</p>
  - name: Just a Servant
    type: terrinStunt
    icon: broom
    system:
      skill: deceive
      action: overcome
      description: <p>When passing as someone who works here.</p>
