name: Brew
type: titanSpell
icon: cauldron
system:
  magic: harvester
  level: 6
  mp: 10
  action: major
  souls: 2
  variable: true
  description: <p>Copy a common potion that you hold, for your own use only. A rare one costs 10 more MP and 2
    more soul pieces, and an epic one 30 and 4 more. A legendary one cannot be copied.</p>
