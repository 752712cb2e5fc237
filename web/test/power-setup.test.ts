import { expect, test } from "vitest";
import type { BuiltInBoard } from "../src/api/types";
import { openingDraft, revised, type Draft } from "../src/room/draft";
import { BLANK_BOARD, designOf, withEffect } from "../src/studio/design";

const picking = (draft: Draft, id: BuiltInBoard) => revised(draft, { choice: { kind: "built_in", id } });
const switching = (draft: Draft, power_ups: boolean) => revised(draft, { rules: { ...draft.rules, power_ups } });
const setting = ({ choice, rules }: Draft) => [choice.id, rules.power_ups];

test("the power board and power-ups bring each other", async () => {
  const draft = await openingDraft(null);
  expect(setting(picking(draft, "power"))).toEqual(["power", true]);
  expect(setting(switching(draft, true))).toEqual(["power", true]);
  expect(setting(switching(picking(draft, "power"), false))).toEqual(["classic", false]);
});

test("any other board can be played with power-ups", async () => {
  const draft = await openingDraft(null);
  expect(setting(switching(picking(draft, "little"), true))).toEqual(["little", true]);
  expect(setting(picking(switching(draft, true), "classic"))).toEqual(["classic", true]);
});

test("in the studio the first power-up cell turns power-ups on, and later ones leave the rules alone", () => {
  const first = withEffect(designOf(BLANK_BOARD), 5, "power_up");
  expect(first.rules.power_ups).toBe(true);
  const turnedOff = { ...first, rules: { ...first.rules, power_ups: false } };
  expect(withEffect(turnedOff, 6, "power_up").rules.power_ups).toBe(false);
});

test("a design that starts from a board with power-up cells has power-ups", () => {
  expect(designOf({ ...BLANK_BOARD, cells: { 5: "power_up" } }).rules.power_ups).toBe(true);
  expect(designOf(BLANK_BOARD).rules.power_ups).toBe(false);
});
