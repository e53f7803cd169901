/** Answers whatever dialog an action opens, as a user with no plan would. */
import { Random } from "../table/support/random.js";

const WORDS = ["Mist", "Old Debt", "Cracked Rib", "<b>Bold</b>"];
const LIST = "Name,Price\nLantern,5\nRope,2";
/** A builder has several steps, and a dialog that is out of date asks again. */
const MOST_CONFIRMS = 9;
const MOST_REPAIRS = 4;

function anyAnswer(input, random) {
  if (input.kind === "check") return !input.checked;
  if (input.kind === "card") return input.value;
  if (input.kind === "select") return random.pick(input.options)?.value ?? "";
  if (input.kind === "area") return LIST;
  if (input.chips?.length) return random.pick(input.chips).value;
  return input.kind === "number" ? String(random.between(1, random.pick([1, 3, 60]))) : random.pick(WORDS);
}

const fieldsOf = ({ view }) => view.inputs.filter(({ kind }) => !["heading", "note", "button", "file"].includes(kind));
const valueOf = ({ kind, checked, options, value }) =>
  kind === "check" ? checked : (options?.find(({ selected }) => selected)?.value ?? value);

/** Changes a few fields, and then more for as long as the dialog says that something is wrong. */
async function improvise(dialog, random) {
  const given = {};
  const change = async (fields) => {
    const input = random.pick(fields);
    if (input) await dialog.answer(input.name, (given[input.name] = anyAnswer(input, random)));
  };
  for (let count = random.pick([0, 0, 1, 2]); count > 0; count--) await change(fieldsOf(dialog));
  for (let count = 0; dialog.view.problem && count < MOST_REPAIRS; count++) {
    const fields = fieldsOf(dialog);
    const wanting = fields.filter(
      ({ name, invalid, value }) => invalid || name === "unspent" || (value === "" && random.chance(0.5)),
    );
    await change(wanting.length ? wanting : fields);
  }
  return given;
}

/** Every field as it stood at the confirm, since a default can depend on what someone else has just done. */
const shownValues = (dialog) =>
  Object.fromEntries(
    fieldsOf(dialog)
      .filter(({ kind }) => kind !== "card")
      .map((input) => [input.name, valueOf(input)]),
  );

async function repeat(dialog, answers) {
  for (const [name, value] of Object.entries(answers))
    if (shownValues(dialog)[name] !== value) await dialog.answer(name, value);
  // Nobody takes what had not yet been put into a chest when they looked.
  for (const { name, kind } of fieldsOf(dialog))
    if (kind === "number" && name.startsWith("Actor.") && !(name in answers)) await dialog.answer(name, "0");
}

/**
 * Fills a dialog, and resolves to whether it was confirmed. `step.answers` keeps what was chosen for each confirm, and a
 * step that has them already is answered in the same way again. `pause()` is the user's time to think.
 */
export async function answerDialog(dialog, step, { pause, onShown, beforeConfirm, progress }) {
  for (let confirms = 0; dialog.isOpen && !dialog.view.wasRefused && confirms < MOST_CONFIRMS; confirms++) {
    const index = progress.confirms++;
    const known = (step.answers ??= [])[index];
    const changed = known
      ? await repeat(dialog, known.all)
      : await improvise(dialog, new Random(step.seed, "dialog", index));
    await pause();
    step.answers[index] ??= { changed, all: { ...changed, ...shownValues(dialog) } };
    onShown(dialog);
    if (dialog.view.problem) break;
    beforeConfirm(index);
    await dialog.confirm();
  }
  if (dialog.view.wasRefused) onShown(dialog);
  const gaveUp = dialog.isOpen;
  if (gaveUp) await dialog.close();
  return !gaveUp;
}
