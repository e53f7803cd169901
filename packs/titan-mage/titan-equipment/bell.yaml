name: Bell
type: titanGear
icon: ringing-bell
system:
  price: 20
  description: <p>A small brass bell. On a string, it makes an alarm.</p>
