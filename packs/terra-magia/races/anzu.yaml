name: Anzu
type: race
icon: eagle-head
tint: air
system:
  description: <p>The book names the Anzu as one of its four peoples. Its traits for them are not public, so this
    race changes no number. A GM can import it and add modifiers.</p>
