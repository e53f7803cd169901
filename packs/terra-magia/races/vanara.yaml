name: Vanara
type: race
icon: monkey
tint: electricity
system:
  description: <p>The book names the Vanara as one of its four peoples. Its traits for them are not public, so this
    race changes no number. A GM can import it and add modifiers.</p>
