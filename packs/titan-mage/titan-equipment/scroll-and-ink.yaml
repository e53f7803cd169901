name: Scroll and Ink
type: titanGear
icon: scroll-quill
system:
  price: 100
