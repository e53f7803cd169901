import { expect, it } from "vitest";
import { indented, layoutFaults } from "../../tools/template-layout.js";

const TIDY = `{{#> tm/kernel/tab}}
  {{#if rows}}
    <input
      name="a > b"
      {{#if invalid}}aria-invalid="true"{{/if}}
    >
  {{else}}
    <p>{{> (tmPartial body)}}<b>{{{html}}}</b></p>
  {{/if}}
{{/tm/kernel/tab}}
`;

it("indents elements, blocks, partial blocks and attributes", () => {
  expect(layoutFaults(TIDY)).toEqual([]);
  expect(indented(TIDY.replace(/^ +/gm, ""))).toBe(TIDY);
});

it.each([
  ["<div>\n<b>a</b>\n</div>\n", "2: Indent"],
  [`<b>${"a".repeat(114)}</b>\n`, "1: The line is over 120"],
  ["<div><p>a</p></div>\n", "1: Give each block-level element"],
  ["<b>a\n</b>\n", '2: "b" spans lines'],
  ["{{#if a}}<b>{{/if}}</b>\n", "1: {{/if}} does not match"],
  ["<div>\n", '1: "div" is never closed'],
])("finds the fault in %j", (source, fault) => {
  expect(layoutFaults(source)).toEqual([expect.stringContaining(fault)]);
});
