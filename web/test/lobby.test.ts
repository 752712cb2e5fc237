import { describe, expect, test } from "vitest";
import type { Friend, People } from "../src/api/people";
import { canRemovePerson, otherPeople } from "../src/api/table";
import { hasPlaceFor } from "../src/people/inviting";
import { byAvailability, isSilenced, relationTo } from "../src/people/relations";
import { plotRatings } from "../src/profile/plot";
import { signed } from "../src/text/format";
import { snapshot } from "./fixtures";

const user = (name: string) => ({ id: name, name });
const friend = (name: string, status: Friend["status"]): Friend => ({ user: user(name), status, game: null });

describe("people", () => {
  const people: People = {
    friends: [friend("Ann", "offline"), friend("Ben", "playing"), friend("Cat", "online")],
    asking: [user("Dev")],
    asked: [user("Eve")],
    blocked: [user("Fay")],
    muted: [user("Ann")],
  };

  test("each stand in one relation, and the muted and the blocked are silent", () => {
    const ids = ["Ann", "Dev", "Eve", "Fay", "Gus"];
    expect(ids.map((id) => relationTo(people, id))).toEqual(["friend", "asking", "asked", "blocked", null]);
    expect(ids.filter((id) => isSilenced(people, id))).toEqual(["Ann", "Fay"]);
  });

  test("who could play now are listed first", () => {
    expect(byAvailability(people.friends).map(({ user }) => user.name)).toEqual(["Cat", "Ben", "Ann"]);
  });

  test("at a table are listed once, without bots or oneself", () => {
    expect(otherPeople(user("Ann"), [user("Ann"), null, user("Ben"), user("Ben")])).toEqual([user("Ben")]);
  });

  test("are invited only to a room that would seat them", () => {
    const room = snapshot({ status: "waiting", capacity: 3 });
    expect([hasPlaceFor(room, user("Cat")), hasPlaceFor(room, user("Ben"))]).toEqual([true, false]);
    for (const obstacle of [{ locked: true }, { public: true }, { capacity: 2 }, { removed: ["Cat"] }]) {
      expect(hasPlaceFor({ ...room, ...obstacle }, user("Cat"))).toBe(false);
    }
  });

  test("are removed only by the host of an unfinished private game", () => {
    const [ann, ben] = [user("Ann"), user("Ben")];
    expect([canRemovePerson(ann, snapshot(), ben), canRemovePerson(ben, snapshot(), ann)]).toEqual([true, false]);
    expect(canRemovePerson(ann, snapshot({ public: true }), ben)).toBe(false);
    expect(canRemovePerson(ann, snapshot({ status: "finished" }), ben)).toBe(false);
  });
});

describe("ratings", () => {
  test.each([[[1500]], [[1500, 1500]], [[1484, 1532, 1517]], [[300, 2900]]])("%j fit inside their chart", (ratings) => {
    const { ticks, points } = plotRatings(ratings);
    expect(ticks.length).toBeLessThanOrEqual(5);
    expect(points.every(({ x, y }) => x >= 0 && x <= 100 && y > 0 && y < 100)).toBe(true);
  });

  test("are drawn against round numbers, the higher further up", () => {
    expect(plotRatings([1490, 1530])).toEqual({
      ticks: [1540, 1520, 1500, 1480],
      points: [
        { x: 0, y: expect.closeTo(83.33) },
        { x: 100, y: expect.closeTo(16.67) },
      ],
    });
  });

  test("change by a signed whole number", () => {
    expect([16.4, -16, -0.2].map(signed)).toEqual(["+16", "−16", "±0"]);
  });
});
