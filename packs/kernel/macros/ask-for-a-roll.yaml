name: Ask for a roll
type: script
icon: megaphone
command: await game.system.api.useTool("request");
