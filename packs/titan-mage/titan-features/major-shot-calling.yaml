name: Major Shot Calling
type: titanFeature
icon: hunting-horn
system:
  key: majorShotCalling
  class: tactician
  level: 11
  action: major
  mostTargets: 1
  triggers:
    - on: uses
      then:
        - { do: action, to: other, action: major, formula: "1" }
  description: <p>A player character of your choice takes a major action now, in your place. They cannot take
    that same action on their next turn.</p>
