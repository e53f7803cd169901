name: Damaged Jaw
type: injury
icon: jawbone
system:
  key: jaw
  reminder: Speaking clearly in combat or in haste costs a Minor action
  action: minor
  description: <p>In combat or in haste, speaking clearly takes a Minor action. Click the injury to spend one.</p>
