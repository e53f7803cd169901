name: Damaged Arm
type: titanWound
icon: arm-sling
system:
  key: arm
  oneHanded: true
  description: <p>Only one one-handed item can be held. A second one kills.</p>
