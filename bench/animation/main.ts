// Frame times of a game against three bots on a slowed phone: npm run bench:animation [-- --seconds 20 --slowdown 4]
import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import type { Browser } from "playwright-core";
import { launchBrowser, PHONE } from "../../tests/support/browser";
import { startServer } from "../../tests/support/server";
import { sitWithBots } from "../../tests/support/table";
import { CATEGORIES, readTimings, type Timings, type TraceEvent } from "./trace";

/** At 60 frames a second, a gap longer than this has missed one. */
const LATE_MS = 25;

/** Every 23rd cell starts a jump of a row or two, so the camera often travels and snakes are always in view. */
const jumpStarts = Array.from({ length: 400 }, (_, index) => 5 + 23 * index);
const HUGE = {
  size: 10_000,
  columns: 100,
  ladders: jumpStarts.filter((cell, index) => index % 2 === 0 || cell < 200).map((cell) => [cell, cell + 185]),
  snakes: jumpStarts.filter((cell, index) => index % 2 === 1 && cell >= 200).map((cell) => [cell, cell - 183]),
};
const BOARDS = { classic: "classic", "10,000 cells": HUGE };

function readOptions() {
  const { values } = parseArgs({ options: { seconds: { type: "string" }, slowdown: { type: "string" } } });
  const read = (name: keyof typeof values, usual: number) => {
    const value = Number(values[name] ?? usual);
    if (!(value >= 1)) throw new Error(`--${name} must be a number, at least 1`);
    return value;
  };
  return { seconds: read("seconds", 20), slowdown: read("slowdown", 4) };
}

/** Runs in the page: rolls whenever it can, and stamps the trace as the dice or a token start and stop. */
function playAndStamp(): void {
  let wasMoving = false;
  function look() {
    const moving = document.querySelector(".token-moving, .dice-tumbling") !== null;
    if (moving !== wasMoving) console.timeStamp(moving ? "moving" : "still");
    wasMoving = moving;
    setTimeout(() => document.querySelector<HTMLElement>(".roll[aria-disabled=false]")?.click());
  }
  new MutationObserver(look).observe(document.body, { subtree: true, attributeFilter: ["class", "aria-disabled"] });
  look();
}

async function measure(browser: Browser, baseURL: string, board: object | string): Promise<Timings> {
  const page = await browser.newPage({ ...PHONE, deviceScaleFactor: 2, baseURL });
  await page.goto("/");
  await sitWithBots(page, { board, bots: 3 });
  // A gesture turns the sounds on, and their cost belongs in the figures.
  await page.keyboard.press("Shift");

  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: options.slowdown });
  await browser.startTracing(page, { categories: CATEGORIES });
  await page.evaluate(playAndStamp);
  await sleep(1000 * options.seconds);
  const trace = JSON.parse(String(await browser.stopTracing())) as { traceEvents: TraceEvent[] };
  await page.close();
  return readTimings(trace.traceEvents);
}

function summarise({ frames, tasks }: Timings) {
  const rounded = (value: number) => Number(value.toFixed(1));
  const sorted = [...frames].sort((a, b) => a - b);
  const percentile = (share: number) => rounded(sorted[Math.ceil(share * sorted.length) - 1]!);
  return {
    frames: frames.length,
    "median ms": percentile(0.5),
    "95% ms": percentile(0.95),
    "99% ms": percentile(0.99),
    "late %": rounded((100 * frames.filter((ms) => ms > LATE_MS).length) / frames.length),
    "main ms/frame": rounded(tasks.reduce((sum, ms) => sum + ms, 0) / (60 * options.seconds)),
    "longest task ms": rounded(tasks.reduce((most, ms) => Math.max(most, ms), 0)),
  };
}

const options = readOptions();
const server = await startServer({ args: ["--no-rate-limits"] });
const browser = await launchBrowser("chromium");
try {
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} x ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`,
  );
  console.log(`${options.seconds} s on each board, with the processor ${options.slowdown} times slower`);
  const rows: Record<string, object> = {};
  for (const [name, board] of Object.entries(BOARDS)) rows[name] = summarise(await measure(browser, server.url, board));
  console.table(rows);
} finally {
  await browser.close();
  await server.stop();
}
