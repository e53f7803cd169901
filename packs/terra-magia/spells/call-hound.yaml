name: Call Hound
type: spell
icon: robot-golem
system:
  school: Artifice
  mp: 5
  actions: 2
  sustained: true
  summons: Compendium.terra-magia.foes.Actor.scrapHound000000
  description: <p>Loose scrap leaps together into something with four legs and a jaw. It fights for you while you
    sustain it.</p>
