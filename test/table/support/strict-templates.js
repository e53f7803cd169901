/**
 * Compiles templates in strict mode, and notes which of their names a context has held. Strict mode alone passes a
 * name that is only an argument, as in `{{#if typo}}`, and one in a branch that is never drawn.
 */
import { readdirSync } from "node:fs";
import path from "node:path";
import Handlebars from "handlebars";
import { ROOT } from "../../../tools/paths.js";
import { readText } from "./files.js";

const FILES = readdirSync(path.join(ROOT, "templates"), { recursive: true })
  .filter((file) => file.endsWith(".hbs"))
  .map((file) => `templates/${file.replaceAll(path.sep, "/")}`);

/** The paths that a statement reads from its context. A name that is given arguments is a helper or a partial. */
function pathsIn(node) {
  if (node.type === "PathExpression")
    return node.parts.length && (!node.data || node.parts[0] === "root") ? [node] : [];
  const given = [...(node.params ?? []), ...(node.hash?.pairs ?? []).map(({ value }) => value)];
  if (node.name?.type === "SubExpression") given.push(node.name);
  return (node.type === "MustacheStatement" && !given.length ? [node.path] : given).flatMap(pathsIn);
}

const holds = (context, [key, ...rest]) => key === undefined || (key in Object(context) && holds(context[key], rest));

const specOf = (template) =>
  new Function(`return ${Handlebars.precompile(template, { strict: true, preventIndent: true })}`)();

/** Pass it to a table as its `templates`. */
export class StrictTemplates {
  /** The start of each template, and each place where one reads a name. */
  #places = [];
  #latest;
  #specs = new Map(FILES.map((file) => [file, this.#watched(file)]));

  /** A tab is given a template's name as its text, since two templates can have the same text. */
  read(file) {
    return this.#specs.has(file) ? file : readText(file);
  }

  compile(text) {
    return this.#specs.get(text) ?? specOf(text);
  }

  helpers = {
    probe: (index, context) => {
      const place = (this.#latest = this.#places[index]);
      place.isProven ||= holds(context, place.keys);
    },
  };

  /** The templates that nothing has drawn, and the names that no context has held. */
  get faults() {
    return this.#places.filter(({ isProven }) => !isProven).map(({ at, fault }) => `${at}: ${fault}`);
  }

  #watched(file) {
    const program = Handlebars.parse(readText(file));
    const start = this.#probe(file, "nothing draws it", "this", []);
    this.#addProbes(program, file);
    program.body.unshift(start);
    const spec = specOf(program);
    return { ...spec, main: (...inputs) => this.#located(() => spec.main(...inputs)) };
  }

  /** Strict mode's own errors name no file. */
  #located(draw) {
    try {
      return draw();
    } catch (error) {
      throw error.cause ? error : new Error(`Near ${this.#latest.at}: ${error.message}`, { cause: error });
    }
  }

  #probe(at, fault, context, keys) {
    return Handlebars.parse(`{{probe ${this.#places.push({ at, fault, keys }) - 1} ${context}}}`).body[0];
  }

  /** A probe stands just before the statement that reads its name, so that both get the same context. */
  #addProbes(program, file, guards = []) {
    // The parser expects an `else if` to start with its block.
    program.chained = false;
    program.body = program.body.flatMap((statement) => {
      const paths = pathsIn(statement).filter(({ original }) => !guards.includes(original));
      const probes = paths.map(({ original, parts, data, depth, loc }) =>
        this.#probe(
          `${file}:${loc.start.line}`,
          `no context has held ${original}`,
          data ? "@root" : `${"../".repeat(depth)}this`,
          data ? parts.slice(1) : parts,
        ),
      );
      // A condition keeps its context, so a name that it has read needs no second probe inside it.
      const isCondition = ["if", "unless"].includes(statement.path?.original);
      const known = isCondition ? [...guards, ...paths.map(({ original }) => original)] : [];
      for (const inner of [statement.program, statement.inverse]) if (inner) this.#addProbes(inner, file, known);
      return [...probes, statement];
    });
  }
}
