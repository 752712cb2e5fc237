import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { Analysis, Question } from "../src/api/analysis";
import { Refusal } from "../src/api/http";
import { Analyst, FIRST_RETRY_MS, PAUSE_MS } from "../src/studio/analyst";
import { designOf } from "../src/studio/design";
import { draftKey, DraftStore } from "../src/studio/drafts";
import { advance, MAX_UNDO_STEPS, type History, type Step } from "../src/studio/history";
import { BOARD, RULES } from "./fixtures";

const DESIGN = designOf(BOARD, RULES);

describe("history", () => {
  const UNDO: Step = { kind: "undo" };
  const REDO: Step = { kind: "redo" };
  const rename = (name: string, typingIn?: string): Step => ({
    kind: "edit",
    change: (design) => ({ ...design, name }),
    typingIn,
  });
  const after = (...steps: Step[]) => steps.reduce<History>(advance, { past: [], present: DESIGN, future: [] });

  test("an edit after an undo drops what could be redone", () => {
    expect(after(rename("a"), UNDO, REDO).present.name).toBe("a");
    expect(after(rename("a"), UNDO, rename("b"), REDO).present.name).toBe("b");
  });

  test("typing is one step until the field is left, and no change is no step", () => {
    const typing = [rename("a", "name"), rename("ab", "name")];
    expect(after(...typing, UNDO).present).toBe(DESIGN);
    expect(after(...typing, { kind: "stop_typing" }, rename("abc", "name"), UNDO).present.name).toBe("ab");
    expect(after(rename(DESIGN.name)).past).toEqual([]);
  });

  test("the oldest steps are forgotten", () => {
    const edits = Array.from({ length: MAX_UNDO_STEPS + 5 }, (_, index) => rename(String(index)));
    expect(after(...edits).past[0]?.name).toBe("4");
  });
});

describe("drafts", () => {
  function storeOver(items: Map<string, string>): DraftStore {
    return new DraftStore(() => ({
      length: items.size,
      key: (index) => [...items.keys()][index] ?? null,
      getItem: (key) => items.get(key) ?? null,
      setItem: (key, value) => void items.set(key, value),
      removeItem: (key) => void items.delete(key),
      clear: () => items.clear(),
    }));
  }

  test("a new draft never takes the place of a different one, and damaged ones are passed over", () => {
    const items = new Map([
      [draftKey("damaged"), "{"],
      ["other", "1"],
    ]);
    const first = storeOver(items).begin(DESIGN, undefined);
    expect(storeOver(items).begin(DESIGN, undefined)).toBe(first);
    storeOver(items).begin({ ...DESIGN, name: "Another" }, undefined);
    expect(
      storeOver(items)
        .list(undefined)
        .map(({ design }) => design.name)
        .sort(),
    ).toEqual(["Another", "Test"]);
  });

  test("blocked storage keeps the draft in memory, and says that it is at risk", () => {
    const store = new DraftStore(() => {
      throw new Error("blocked");
    });
    const id = store.begin(DESIGN, undefined);
    expect([store.load(id)?.present, store.atRisk]).toEqual([DESIGN, true]);
    store.discard(id);
    expect([store.list(undefined), store.atRisk]).toEqual([[], false]);
  });
});

describe("the analyst", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  const ANALYSIS = { method: "exact" } as Analysis;

  function setUp() {
    const requests: { players: number; resolve: (analysis: Analysis) => void; reject: (error: Error) => void }[] = [];
    const answers: string[] = [];
    const analyst = new Analyst(
      ({ players }: Question) => new Promise((resolve, reject) => requests.push({ players, resolve, reject })),
      ({ question, kind }) => answers.push(`${question.players} ${kind}`),
    );
    async function ask(players: number) {
      analyst.ask({ board: BOARD, rules: RULES, players });
      await vi.advanceTimersByTimeAsync(PAUSE_MS);
    }
    return { requests, answers, analyst, ask };
  }

  test("has one request under way, ignores its stale reply, and then asks only the latest question", async () => {
    const { requests, answers, ask } = setUp();
    for (const players of [2, 3, 4]) await ask(players);
    expect(requests.length).toBe(1);
    requests[0]!.resolve(ANALYSIS);
    await vi.runAllTimersAsync();
    requests[1]!.resolve(ANALYSIS);
    await vi.runAllTimersAsync();
    expect(requests.map(({ players }) => players)).toEqual([2, 4]);
    expect(answers).toEqual(["4 analysed"]);
  });

  test("tries again, ever more slowly, until there is an answer or a refusal", async () => {
    const { requests, answers, ask } = setUp();
    await ask(2);
    const failures = [new Refusal("rate_limited", ""), new Refusal("unavailable", ""), new TypeError("offline")];
    for (const [index, failure] of failures.entries()) {
      requests[index]!.reject(failure);
      await vi.advanceTimersByTimeAsync(FIRST_RETRY_MS * 2 ** index - 1);
      expect(requests.length).toBe(index + 1);
      await vi.advanceTimersByTimeAsync(1);
    }
    requests[3]!.reject(new Refusal("bad_request", ""));
    await vi.runAllTimersAsync();
    expect([answers, requests.length]).toEqual([["2 busy", "2 busy", "2 unreachable", "2 refused"], 4]);
  });

  test("drops a question that is withdrawn", async () => {
    const { requests, answers, analyst, ask } = setUp();
    await ask(2);
    analyst.ask(null);
    requests[0]!.reject(new Refusal("unavailable", ""));
    await vi.runAllTimersAsync();
    expect([answers, requests.length]).toEqual([[], 1]);
  });
});
