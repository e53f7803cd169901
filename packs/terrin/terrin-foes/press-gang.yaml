name: Press Gang
type: terrinNpc
icon: three-friends
tint: harm
system:
  aspects:
    concept: Six Men and a Sack
    trouble: Paid by the Head
  skills:
    physique:
      rating: 2
    swashbuckle:
      rating: 1
    provoke:
      rating: 1
  biography: <p>They act as one opponent, and want their victims alive and able to haul a rope.</p>
