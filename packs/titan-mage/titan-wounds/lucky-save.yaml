name: Lucky Save
type: titanWound
icon: clover
system:
  key: lucky
  description: <p>No harm comes of it, however often it is rolled.</p>
