/** How a dialog's form reads its answers. */
import { expect, test } from "vitest";
import { sharedSource } from "./support/shared-source.js";

const source = await sharedSource();
const { Form } = source("kernel/applications/form.ts");
const { catchRefusal } = source("kernel/rules/refusal.ts");
const { causeOf } = source("kernel/utils/localization.ts");

const GOLD = { min: 0, max: 100_000 };
const pickFrom = (form, things) => form.pick("who", "Who", things, ({ name }) => name, "Nobody");

test.each([" +1200 ", "1,200", "1 200"])("reads %j as a clean number", (typed) => {
  expect(new Form({ gold: typed }).integer("gold", "Gold", GOLD)).toBe(1200);
});

test("keeps bad text in its field, names the cause, and draws the rest with the default", () => {
  const form = new Form({ gold: "5.5", gift: true });
  expect([form.integer("gold", "Gold", GOLD, 7), form.check("gift", "A gift")]).toEqual([7, true]);
  expect(form.inputs).toMatchObject([{ value: "5.5", invalid: true }, { checked: true }]);
  expect(causeOf(form.problem)).toBe('Gold: "5.5" is not a whole number.');
});

test("keeps a choice by its id when the list changes, and tells namesakes apart", () => {
  const [first, second] = ["a", "b"].map((id) => ({ id, name: "Goblin" }));
  const form = new Form({ who: "#b" });
  expect(pickFrom(form, [first, second])).toBe(second);
  expect(form.inputs[0].options.map(({ label }) => label)).toEqual(["Goblin", "Goblin (2)"]);
  expect(pickFrom(new Form(form.picked), [second, first])).toBe(second);
});

test("refuses a choice that has left its list, and does not take another in its place", () => {
  const form = new Form({ who: "#gone" });
  expect(catchRefusal(() => pickFrom(form, [{ id: "a", name: "Ada" }])).message).toBe("KERNEL.Refused.choiceGone");
  expect(form.lost).toEqual(["who"]);
});

test("gives each field the section in which it was asked", () => {
  const form = new Form({});
  form.text("name", "Name");
  form.section("dice", () => form.check("boost", "Boost"));
  form.check("blind", "Blind");
  expect(form.inputs.map(({ section }) => section)).toEqual(["main", "dice", "main"]);
});
