name: Delayed Action
type: titanFeature
icon: sands-of-time
system:
  key: delayedAction
  class: tactician
  level: 1
  description: <p>Keep both of your actions for a later point in the turn order, without using Hold. They are
    lost when your next turn starts.</p>
