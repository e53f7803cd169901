name: Clothes (Regal)
type: titanGear
icon: cape
system:
  price: 1000
  description: <p>Fur, silk and gold thread, fit for a throne room.</p>
