name: Arrow
type: titanGear
icon: broadhead-arrow
system:
  price: 5
