name: Pocket
type: titanSpell
icon: swap-bag
system:
  magic: whisperer
  level: 6
  mp: 10
  action: major
  description: <p>One of your pockets holds up to a ton of whatever fits through its opening, with no weight.
    You may end it at will. Cast it on that pocket again to get the things back.</p>
