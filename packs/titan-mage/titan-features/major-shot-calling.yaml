name: Major Shot Calling
type: titanFeature
icon: hunting-horn
system:
  key: majorShotCalling
  class: tactician
  level: 11
  action: major
  description: <p>A player character of your choice takes a major action now, in your place. They cannot take
    that same action on their next turn.</p>
