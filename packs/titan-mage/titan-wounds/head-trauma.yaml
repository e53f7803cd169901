name: Head Trauma
type: titanWound
icon: brain
system:
  key: head
  description: <p>Details of the past are lost. The player writes a new motivation. A second one kills.</p>
