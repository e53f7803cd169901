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
  biography: <p>An example made for this system. It is not from the book.</p>
