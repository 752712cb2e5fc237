import { expect, test } from "vitest";
import { routeAt, routePaths } from "../src/site/routes";
import { paths } from "../src/ui/router";

test.each(Object.entries(routePaths))("the path made for %s leads back to it", (name, path) => {
  const found = routeAt(typeof path === "string" ? path : path("5f0c"));
  expect(found.name).toBe(name);
  expect(Object.values(found.params)).toEqual(typeof path === "string" ? [] : ["5f0c"]);
});

test("addresses that have been shared keep their pages", () => {
  expect(routeAt("/g/5f0c")).toMatchObject({ name: "game", params: { id: "5f0c" } });
  expect(routeAt("/c/ABC234/")).toMatchObject({ name: "code", params: { code: "ABC234" } });
  expect(routeAt("/t/5f0c/screen")).toMatchObject({ name: "projector", params: { id: "5f0c" } });
  expect(routeAt("/queue/classic/3/7a")).toMatchObject({ name: "queue", params: { wish: "classic/3/7a" } });
  expect(paths.review("5f0c")).toBe("/replay/5f0c#review");
  expect(paths.newRoomOn("5f0c")).toBe("/new?board=5f0c");
});

test.each(["/g", "/g/", "/g/5f0c/more", "/queue", "/dicey", "/old/dice", "/studios"])("%s has no page", (path) => {
  expect(routeAt(path).name).toBeNull();
});

test("a value is put into a path as it is", () => {
  expect(paths.game("$&:id")).toBe("/g/$&:id");
});
