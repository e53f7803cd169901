name: Call Drone
type: spell
icon: delivery-drone
system:
  school: Artifice
  mp: 4
  actions: 2
  sustained: true
  summons: Compendium.terra-magia.example-actors.Actor.sentryDrone00000
  description: <p>A sentry drone folds itself out of the air, and fights for you for as long as you hold it together.</p>
