// Plays a game with power-ups against a bot. After `npm ci`: npx vite-node examples/client/play.ts http://127.0.0.1:8080
import { randomBytes, randomUUID } from "node:crypto";
import WebSocket from "ws";
// `npm run types` generates these from api/. The program runs without them.
import type { components } from "../../build/api";

type Schemas = components["schemas"];

const MY_SEAT = 0;
const api = `${process.argv[2] ?? "http://127.0.0.1:8080"}/api/v1`;
const headers: Record<string, string> = { "Content-Type": "application/json" };

async function post<Reply>(path: string, body: object = {}): Promise<Reply> {
  const response = await fetch(api + path, { method: "POST", headers, body: JSON.stringify(body) });
  const reply = await response.json();
  if (!response.ok) throw new Error(`POST ${path} was refused: ${reply.error.message}`);
  return reply;
}

const { token } = await post<Schemas["Session"]>("/guests", { name: "Example" });
headers.Authorization = `Bearer ${token}`;

const { id: game } = await post<Schemas["Snapshot"]>("/games", { board: "power", rules: "power", seats: 2 });
// The server has now committed to its dice, so it cannot fit them to this seed.
await post(`/games/${game}/join`, { client_seed: randomBytes(16).toString("hex") });
await post(`/games/${game}/seats`, { bot: "easy" });
console.log(`Game ${game}`);

const socket = new WebSocket(`${api.replace(/^http/, "ws")}/socket`, { headers });
const send = (message: object) => socket.send(JSON.stringify({ game, ...message }));

function rollIfMine(seat: number | null, turn: number): void {
  if (seat === MY_SEAT) send({ type: "roll", expected_turn: turn, request_id: randomUUID() });
}

function chooseFurthest(turn: number, options: Schemas["Offer"]["options"]): void {
  const { item } = options.reduce((best, option) => (option.to > best.to ? option : best));
  send({ type: "choose", expected_turn: turn, request_id: randomUUID(), item });
}

// A client that must outlive a lost connection reconnects, watches again and repeats its unanswered request.
async function receive(message: Schemas["ServerMessage"]): Promise<void> {
  switch (message.type) {
    case "snapshot":
      // Starting only once the socket follows the game means that no event is missed.
      if (message.state.next_seat === null) await post(`/games/${game}/start`);
      return rollIfMine(message.state.next_seat, message.state.turn);
    case "started":
      return rollIfMine(message.table.next_seat, 0);
    case "thrown":
      if (message.seat === MY_SEAT) chooseFurthest(message.turn, message.options);
      return;
    case "moved":
      console.log(`Seat ${message.seat} threw ${message.faces} and is on ${message.to}.`);
      return rollIfMine(message.next_seat, message.turn + 1);
    case "ended":
      console.log(`Seat ${message.ranks.indexOf(1)} won.`);
      return socket.close();
    case "error":
      throw new Error(message.message);
  }
}

socket.on("open", () => send({ type: "watch" }));
socket.on("message", (data) => receive(JSON.parse(String(data))));
