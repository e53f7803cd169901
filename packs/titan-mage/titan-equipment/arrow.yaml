name: Arrow
type: titanGear
icon: broadhead-arrow
system:
  price: 5
  description: <p>A straight shaft with a steel head, for any bow.</p>
