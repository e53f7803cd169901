name: Party window
type: script
icon: three-friends
command: await game.system.api.useTool("party");
