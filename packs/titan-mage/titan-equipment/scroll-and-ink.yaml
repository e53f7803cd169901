name: Scroll and Ink
type: titanGear
icon: scroll-quill
system:
  price: 100
  description: <p>A blank roll of parchment, a quill and a pot of ink.</p>
