name: Dock Cutthroat
type: terrinNpc
icon: hood
tint: harm
system:
  aspects:
    concept: Knife in the Crowd
    trouble: Runs When It Turns
  skills:
    swashbuckle:
      rating: 2
    athletics:
      rating: 1
    stealth:
      rating: 1
  biography: <p>A hired knife who works the crowds by the ferries, and runs when a fight turns.</p>
