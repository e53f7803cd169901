name: Lucky Save
type: titanWound
icon: shamrock
tint: healing
system:
  key: lucky
  description: <p>No harm comes of it, however often it is rolled.</p>
