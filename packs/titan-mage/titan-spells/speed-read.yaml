name: Speed Read
type: titanSpell
icon: read
system:
  magic: whisperer
  level: 1
  mp: 5
  action: major
  self: true
  inflicts:
    - effect: Compendium.terra-magia.titan-effects.Item.speedReading0000
  description: <p>For 30 minutes you read a language that you know as fast as your eyes move.</p>
