name: Human
type: race
icon: person
tint: terra-magia
system:
  description: <p>The book names humans as one of its four peoples. Its traits for them are not public, so this
    race changes no number. A GM can import it and add modifiers.</p>
