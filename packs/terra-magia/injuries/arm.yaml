name: Damaged Arm
type: injury
icon: arm-sling
system:
  key: arm
  allowsProsthetic: true
  blocksTwoHanded: true
  description: <p>Two-handed equipment cannot be used without a prosthetic.</p>
