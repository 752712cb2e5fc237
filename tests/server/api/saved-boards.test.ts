import { expect, test } from "vitest";
import { Client, signIn } from "../support/client";
import { sharedDeployment } from "../support/deployment";
import { BRISK, play, startGame, verifiedRecord } from "../support/games";
import type { Schemas } from "../support/protocol";

const site = sharedDeployment(BRISK);
const stranger = new Client(site);

const garden = { name: "Garden \"'); --", size: 20, ladders: [[3, 12]], labels: { "5": "<b>३ × ४</b>" } };

type Saved = Schemas["SavedBoard"];

test("a saved board can be read by anyone with its id, and is listed for its owner alone", async () => {
  const [ann, ben] = await Promise.all([signIn(site, "Ann"), signIn(site, "Ben")]);
  const saved = await ann.post<Saved>("/boards", { board: garden, rules: { finish: "bounce" } });
  expect(saved).toMatchObject({ owner: ann.user, board: garden, rules: { finish: "bounce" } });
  expect(await stranger.get(`/boards/${saved.id}`)).toEqual(saved);
  expect(await ann.get("/me/boards")).toMatchObject({ boards: [{ id: saved.id, name: garden.name, size: 20 }] });
  expect(await ben.get("/me/boards")).toEqual({ boards: [] });
});

test("only its owner can change or delete a board", async () => {
  const [ann, ben] = await Promise.all([signIn(site, "Ann"), signIn(site, "Ben")]);
  const saved = await ann.post<Saved>("/boards", { board: garden });
  const path = `/boards/${saved.id}`;
  expect(await ben.refusal("PUT", path, { board: "little" })).toMatchObject({ status: 403, code: "not_owner" });
  expect(await ben.refusal("DELETE", path)).toMatchObject({ status: 403, code: "not_owner" });
  expect(await stranger.refusal("DELETE", path)).toMatchObject({ status: 401 });
  expect(await stranger.get(path)).toEqual(saved);

  await ann.succeed("PUT", path, { board: "little" });
  expect(await stranger.get(path)).toMatchObject({ board: { size: 30 } });
  await ann.succeed("DELETE", path);
  expect(await stranger.refusal("GET", path)).toMatchObject({ status: 404, code: "not_found" });
  expect(await ann.refusal("PUT", path, { board: garden })).toMatchObject({ status: 404 });
});

test("a bad board is refused with its cells, and leaves the saved one as it was", async () => {
  const ann = await signIn(site, "Ann");
  const saved = await ann.post<Saved>("/boards", { board: garden });
  const refusal = await ann.refusal("PUT", `/boards/${saved.id}`, { board: { snakes: [[7, 17]] } });
  expect(refusal).toMatchObject({ code: "bad_request", cells: expect.arrayContaining([7]) });
  expect(await ann.get(`/boards/${saved.id}`)).toEqual(saved);
});

test("editing and deleting a board change no game that was played on it", async () => {
  const ann = await signIn(site, "Ann");
  const saved = await ann.post<Saved>("/boards", { board: garden });
  const game = await startGame(site, { board: saved.board });
  await ann.succeed("PUT", `/boards/${saved.id}`, { board: { ...garden, ladders: [] } });
  await play(game);
  await ann.succeed("DELETE", `/boards/${saved.id}`);
  expect((await verifiedRecord(game)).board).toEqual(saved.board);
});

test("a user keeps 100 boards at most, however many are sent at once", async () => {
  const ann = await signIn(site, "Ann");
  const replies = await Promise.all(Array.from({ length: 104 }, () => ann.call("POST", "/boards", { board: garden })));
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(100);
  expect(await ann.refusal("POST", "/boards", { board: garden })).toMatchObject({ code: "too_many_boards" });
});

test("a save from an older revision is refused, while one that is only repeated is not", async () => {
  const ann = await signIn(site, "Ann");
  const { id, revision } = await ann.post<Saved>("/boards", { board: garden });
  const path = `/boards/${id}`;
  const edits = ["One", "Two", "Three", "Four"].map((name) => ({ board: { ...garden, name }, revision }));
  const statuses = (await Promise.all(edits.map((edit) => ann.call("PUT", path, edit)))).map(({ status }) => status);
  expect([...statuses].sort()).toEqual([200, 409, 409, 409]);

  const [won, lost] = [edits[statuses.indexOf(200)]!, edits[statuses.indexOf(409)]!];
  expect(await ann.refusal("PUT", path, lost)).toMatchObject({ code: "stale_board" });
  const latest = await stranger.get<Saved>(path);
  expect(latest.board).toMatchObject(won.board);
  expect(await ann.succeed("PUT", path, won)).toMatchObject({ revision: latest.revision });
  expect(await ann.succeed("PUT", path, { ...lost, revision: latest.revision })).toMatchObject({ board: lost.board });
});

test("a first save that is sent again makes one board, and undoes no later save", async () => {
  const [ann, ben] = await Promise.all([signIn(site, "Ann"), signIn(site, "Ben")]);
  const first = { board: garden, request_id: "draft-1" };
  const [{ id }, again] = await Promise.all([ann.post<Saved>("/boards", first), ann.post<Saved>("/boards", first)]);
  expect(again.id).toBe(id);
  await ann.succeed("PUT", `/boards/${id}`, { board: "little" });
  await ann.post("/boards", first);
  expect(await ann.get("/me/boards")).toMatchObject({ boards: [{ id, name: "Little" }] });

  expect((await ben.post<Saved>("/boards", first)).id).not.toBe(id);
  expect(await ann.refusal("POST", "/boards", { ...first, request_id: "" })).toMatchObject({ code: "bad_request" });
});

test("a request that is meant for one user is not carried out for another", async () => {
  const [ann, ben] = await Promise.all([signIn(site, "Ann"), signIn(site, "Ben")]);
  const meantFor = ({ id }: { id: string }) => new Client(site, { ...ben.headers, "Serpentine-User": id });
  expect(await meantFor(ann).refusal("POST", "/boards", { board: garden })).toMatchObject({ code: "unauthorized" });
  expect(await meantFor(ben).get("/me/boards")).toEqual({ boards: [] });
});
