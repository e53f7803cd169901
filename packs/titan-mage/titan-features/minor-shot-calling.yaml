name: Minor Shot Calling
type: titanFeature
icon: pointing
system:
  key: minorShotCalling
  class: tactician
  level: 9
  action: minor
  mostTargets: 1
  triggers:
    - on: uses
      then:
        - { do: action, to: other, action: minor, formula: "1" }
  description: <p>A player character of your choice takes a minor action now, in your place. They cannot take
    that same action on their next turn.</p>
