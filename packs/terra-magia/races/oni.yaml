name: Oni
type: race
icon: oni
tint: harm
system:
  description: <p>The book names the Oni as one of its four peoples. Its traits for them are not public, so this
    race changes no number. A GM can import it and add modifiers.</p>
