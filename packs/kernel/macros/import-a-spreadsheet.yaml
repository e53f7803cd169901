name: Import a spreadsheet
type: script
icon: files
command: await game.system.api.useTool("import");
