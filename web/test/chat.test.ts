import { describe, expect, test } from "vitest";
import { MAX_TEXT_LENGTH } from "../src/api/chat";
import { ReadMarks } from "../src/chat/marks";
import { isEmoji, MAX_SHOWN, mergeMessages, roomLeft } from "../src/chat/messages";
import type { KeyValues } from "../src/fairness/store";
import { chatMessage } from "./fixtures";

const from = (sender: string, ...times: number[]) => times.map((at) => chatMessage(sender, at));

describe("messages", () => {
  test("from the history and the socket appear once each, in order", () => {
    expect(mergeMessages(from("Ann", 1, 2, 4), from("Ann", 2, 5), from("Ann", 3, 5))).toEqual(
      from("Ann", 1, 2, 3, 4, 5),
    );
  });

  test("of one instant keep the history's order", () => {
    const history = [chatMessage("Ben", 1), chatMessage("Ann", 1)];
    expect(mergeMessages(history, [...history].reverse())).toEqual(history);
  });

  test("are dropped from the earliest", () => {
    const all = from("Ann", ...Array(MAX_SHOWN + 1).keys());
    expect(mergeMessages(all)).toEqual(all.slice(1));
  });

  test("are measured in characters, without the spaces around them", () => {
    expect(roomLeft(` ${"🐍".repeat(MAX_TEXT_LENGTH)} `)).toBe(0);
    expect(roomLeft("a".repeat(MAX_TEXT_LENGTH + 2))).toBe(-2);
  });

  test("count as emoji only without words", () => {
    expect(["👍", "❤️", "Hi 👋", "مرحبا"].map(isEmoji)).toEqual([true, true, false, false]);
  });
});

function memory(): () => KeyValues {
  const values = new Map<string, string>();
  return () => ({
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  });
}

function blocked(): KeyValues {
  throw new Error("blocked");
}

describe("the unread mark", () => {
  const marksIn = (storage: () => KeyValues) => new ReadMarks(storage, () => undefined);

  const latest = (at: number) => [{ from: { id: "Ben", name: "Ben" }, at }];

  test.each([memory(), blocked])("comes with a message and goes with reading it, stored or not", (storage) => {
    const marks = marksIn(storage);
    expect(marks.unread("Ann", latest(5))).toEqual(["Ben"]);
    marks.read("Ann", "Ben", 5);
    marks.read("Ann", "Ben", 4);
    expect([marks.unread("Ann", latest(5)), marks.unread("Ann", latest(6))]).toEqual([[], ["Ben"]]);
  });

  test("outlives the page, and is each user's own", () => {
    const storage = memory();
    marksIn(storage).read("Ann", "Ben", 5);
    expect(["Ann", "Cat"].map((user) => marksIn(storage).unread(user, latest(5)))).toEqual([[], ["Ben"]]);
  });
});
