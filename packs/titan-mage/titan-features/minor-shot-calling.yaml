name: Minor Shot Calling
type: titanFeature
icon: pointing
system:
  key: minorShotCalling
  class: tactician
  level: 9
  action: minor
  description: <p>A player character of your choice takes a minor action now, in your place. They cannot take
    that same action on their next turn.</p>
