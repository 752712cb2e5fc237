import { distance } from "./curves";
import { CELL, type Box, type Grid, type Point } from "./grid";
import { windowSize } from "./visibility";

const MAX_ZOOM = 2;
/** Some 26 cells across. Beyond that nobody could read the numbers, and there would be thousands to draw. */
const MIN_ZOOM = 0.4;
/** How far the drawing reaches beyond what is in view, so that a small move draws nothing. */
const MARGIN = 2 * CELL;

/** The middle of the view, in the units of the drawing. At a zoom of 1 it is as large as `windowSize`. */
export interface Camera extends Point {
  zoom: number;
}

/** A place for the camera, and what must be drawn for it. */
export interface Shot extends Camera {
  drawn: Box;
  /** Whether the way from the previous shot is drawn too, so that the camera may travel instead of cutting. */
  glides: boolean;
}

const clamp = (value: number, least: number, most: number) => Math.max(least, Math.min(most, value));

export function zoomRange(grid: Grid): [least: number, most: number] {
  const { width, height } = windowSize(grid);
  return [Math.max(MIN_ZOOM, Math.min(width / grid.width, height / grid.height)), MAX_ZOOM];
}

export const withinRange = (grid: Grid, zoom: number) => clamp(zoom, ...zoomRange(grid));

export function viewOf(grid: Grid, { x, y, zoom }: Camera): Box {
  const { width, height } = windowSize(grid);
  const [across, down] = [width / zoom / 2, height / zoom / 2];
  return { left: x - across, right: x + across, top: y - down, bottom: y + down };
}

/** The nearest camera that shows as little as possible beyond the board's edges. */
export function confined(grid: Grid, camera: Camera): Camera {
  const zoom = withinRange(grid, camera.zoom);
  const { right, bottom } = viewOf(grid, { x: 0, y: 0, zoom });
  const along = (value: number, half: number, whole: number) =>
    2 * half >= whole ? whole / 2 : clamp(value, half, whole - half);
  return { x: along(camera.x, right, grid.width), y: along(camera.y, bottom, grid.height), zoom };
}

/** Zooms so that `pivot` stays where it is on the screen. */
export function zoomedAbout(grid: Grid, camera: Camera, factor: number, pivot: Point): Camera {
  const zoom = withinRange(grid, camera.zoom * factor);
  const share = camera.zoom / zoom;
  return { x: pivot.x + (camera.x - pivot.x) * share, y: pivot.y + (camera.y - pivot.y) * share, zoom };
}

/** The part of the board that holds all of `boxes` and a margin. */
function around(grid: Grid, boxes: Box[], margin: number): Box {
  return {
    left: Math.max(0, Math.min(...boxes.map((box) => box.left)) - margin),
    top: Math.max(0, Math.min(...boxes.map((box) => box.top)) - margin),
    right: Math.min(grid.width, Math.max(...boxes.map((box) => box.right)) + margin),
    bottom: Math.min(grid.height, Math.max(...boxes.map((box) => box.bottom)) + margin),
  };
}

const covers = (outer: Box, inner: Box) =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right && outer.bottom >= inner.bottom;

/** Keeps the previous drawing for as long as it will do. Returns `previous` itself if the camera has not moved. */
export function nextShot(grid: Grid, previous: Shot | null, camera: Camera, smoothly: boolean): Shot {
  const sameZoom = previous?.zoom === camera.zoom;
  if (sameZoom && distance(previous, camera) === 0) return previous;

  const view = viewOf(grid, camera);
  const glides = smoothly && sameZoom && distance(previous, camera) < view.right - view.left;
  const views = glides ? [view, viewOf(grid, previous)] : [view];
  const stillDrawn = previous && covers(previous.drawn, around(grid, views, 0));
  return { ...camera, glides, drawn: stillDrawn ? previous.drawn : around(grid, views, MARGIN) };
}
