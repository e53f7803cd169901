/** The layout of a Handlebars template. Prettier cannot parse partials, and HTML linters do not indent blocks. */
const WIDTH = 120;
const INDENT = "  ";

const MUSTACHE = String.raw`\{\{!--.*?--\}\}|\{\{.*?\}\}\}?`;
const TOKEN = new RegExp(String.raw`${MUSTACHE}|</?[a-z](?:${MUSTACHE}|"[^"]*"|[^>"])*>`, "gs");
const VOID = /^<(br|hr|img|input)\b|\/>$/;
/** Space around these is never drawn, so each can have a line of its own. */
const BOX = /<(div|section|form|p|h[1-6]|[uod]l|li|table|thead|tbody|tr|details|summary|figure|figcaption)[\s>]/g;

function roleOf(text) {
  if (/^(<|\{\{~?)\//.test(text)) return "close";
  if (/^\{\{~?else\b/.test(text)) return "else";
  return /^(<|\{\{~?#)/.test(text) && !VOID.test(text) ? "open" : "leaf";
}

/** Each tag and mustache, with its first and last lines, and whether it has those lines to itself. */
export function tokensOf(source) {
  return [...source.matchAll(TOKEN)].map(({ 0: text, index }) => {
    const before = source.slice(0, index).split("\n");
    const startsLine = !before.at(-1).trim();
    return {
      text,
      index,
      role: roleOf(text),
      name: /[\w@/-]+/.exec(text.replace(/^\W+/, ""))?.[0],
      first: before.length - 1,
      last: before.length - 2 + text.split("\n").length,
      isAlone: startsLine && /^ *(\n|$)/.test(source.slice(index + text.length)),
    };
  });
}

/** How deep each line stands, and what is wrong with the nesting. */
function nestingOf(source) {
  const lines = source.split("\n");
  const depths = lines.map(() => 0);
  const faults = [];
  const open = [];
  for (const token of tokensOf(source)) {
    const { role, first, last, text } = token;
    if (role === "close" || role === "else") {
      const opener = role === "close" ? open.pop() : open.at(-1);
      if (!opener || (role === "close" && opener.name !== token.name))
        return { depths: [], faults: [[first, `${text} does not match what is open.`]] };
      if (opener.last !== first) {
        depths[first] -= 1;
        if (!opener.isAlone || !token.isAlone)
          faults.push([first, `"${opener.name}" spans lines, so each of its tags needs a line of its own.`]);
      }
    }
    for (let line = first + 1; line <= last; line++) depths[line] = open.length + (/^ *\/?>/.test(lines[line]) ? 0 : 1);
    if (role === "open") open.push(token);
    depths.fill(open.length, last + 1);
  }
  return { depths, faults: [...faults, ...open.map(({ first, name }) => [first, `"${name}" is never closed.`])] };
}

/** Only the ends of lines change. Breaking one can put a space between words, so that is left to the author. */
export function indented(source) {
  const { depths, faults } = nestingOf(source);
  if (faults.length) return source;
  const lines = source.split("\n").map((line, index) => line.trim() && INDENT.repeat(depths[index]) + line.trim());
  return `${lines.join("\n").trimEnd()}\n`;
}

/** Each fault as "line: what is wrong". */
export function layoutFaults(source) {
  const { faults } = nestingOf(source);
  const wanted = indented(source).split("\n");
  for (const [index, line] of source.split("\n").entries()) {
    if (line !== (wanted[index] ?? line)) faults.push([index, "Indent each level by two spaces, and trim the line."]);
    if (line.length > WIDTH) faults.push([index, `The line is over ${WIDTH} characters.`]);
    if (line.match(BOX)?.length > 1) faults.push([index, "Give each block-level element a line of its own."]);
  }
  return faults.map(([index, text]) => `${index + 1}: ${text}`);
}
