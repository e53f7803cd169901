name: Clockwork Footman
type: terrinNpc
icon: vintage-robot
tint: gear
system:
  aspects:
    concept: Tireless Brass Servant
    trouble: Obeys the Letter of an Order
  skills:
    physique:
      rating: 3
    swashbuckle:
      rating: 2
    notice:
      rating: 2
    will:
      rating: 3
  biography: <p>It has been told to admit nobody, and it cannot be frightened or bribed.</p>
