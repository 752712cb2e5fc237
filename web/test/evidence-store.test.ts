import { expect, test } from "vitest";
import { EvidenceStore, MAX_GAMES } from "../src/fairness/store";
import { Witness } from "../src/fairness/witness";
import { fakeStorage } from "./fairness-fixtures";
import { snapshot } from "./fixtures";

const EVIDENCE = { commitment: "c", savedAtTurn: 0, turns: {} };

test("the games touched longest ago make room for new ones", () => {
  const items = new Map<string, string>();
  const store = new EvidenceStore(() => fakeStorage(items));
  for (let game = 0; game < 2 * MAX_GAMES; game++) {
    store.save(`game${game}`, EVIDENCE);
    store.save("still-playing", EVIDENCE);
  }
  expect(items.size).toBe(MAX_GAMES + 1);
  expect(store.load("game0")).toBeNull();
  expect(store.load("still-playing")).toEqual(EVIDENCE);
});

test("where storage is blocked, evidence lasts as long as the page", () => {
  const store = new EvidenceStore(() => {
    throw new Error("blocked");
  });
  expect(store.load("game")).toBeNull();
  store.save("game", EVIDENCE);
  expect(store.load("game")).toEqual(EVIDENCE);
});

test("tabs share one seed for a room, saved with its commitment, and each room gets another", () => {
  const storage = fakeStorage();
  const newTab = () => new Witness(new EvidenceStore(() => storage));
  const room = snapshot({ status: "waiting", commitment: "promise" });

  const seed = newTab().seedFor(room);
  expect(newTab().evidence(room.id)).toMatchObject({ commitment: "promise", seed });
  expect(newTab().seedFor(room)).toBe(seed);
  expect(newTab().seedFor({ ...room, id: "rematch" })).not.toBe(seed);
});
