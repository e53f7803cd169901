name: Ask for a roll
type: script
icon: rolling-dices
command: await game.system.api.useTool("request");
