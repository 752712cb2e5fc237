import { useState } from "react";
import { confined, nextShot, withinRange, zoomedAbout, type Camera, type Shot } from "./camera";
import type { Grid, Point } from "./grid";
import { windowSize } from "./visibility";

/** What the viewer has asked for. */
interface Wish {
  /** Null while the camera follows the play. */
  centre: Point | null;
  zoom: number;
  /** A drag moves the board at once, where a key or a tap sends it gliding. */
  smoothly: boolean;
}

/** Distances are from the middle of the window, in widths of the window. */
export interface Steering {
  pan: (offset: Point, smoothly: boolean) => void;
  zoom: (factor: number, pivot?: Point) => void;
  toggleFollowing: () => void;
}

const MIDDLE = { x: 0, y: 0 };

/** Follows `focus` until the viewer looks elsewhere, and again from each new `recall`. */
export function useCamera(grid: Grid, focus: Point, recall?: number) {
  const [wish, setWish] = useState<Wish>({ centre: null, zoom: 1, smoothly: true });
  const cameraFor = ({ centre, zoom }: Wish) => confined(grid, { ...(centre ?? focus), zoom });

  const [lastRecall, setLastRecall] = useState(recall);
  if (recall !== undefined && recall !== lastRecall) {
    setLastRecall(recall);
    setWish({ ...wish, centre: null, smoothly: true });
  }

  const [previous, setShot] = useState<Shot | null>(null);
  const shot = nextShot(grid, previous, cameraFor(wish), wish.smoothly);
  if (shot !== previous) setShot(shot);

  function pointAt({ x, y, zoom }: Camera, offset: Point): Point {
    const width = windowSize(grid).width / zoom;
    return { x: x + offset.x * width, y: y + offset.y * width };
  }

  const steering: Steering = {
    pan: (offset, smoothly) => setWish((now) => ({ ...now, centre: pointAt(cameraFor(now), offset), smoothly })),
    zoom: (factor, pivot = MIDDLE) =>
      setWish((now) => {
        if (!now.centre) return { ...now, zoom: withinRange(grid, now.zoom * factor) };
        const camera = cameraFor(now);
        const { zoom, ...centre } = zoomedAbout(grid, camera, factor, pointAt(camera, pivot));
        return { ...now, centre, zoom };
      }),
    toggleFollowing: () => setWish((now) => ({ ...now, centre: now.centre ? null : cameraFor(now), smoothly: true })),
  };
  return { shot, following: wish.centre === null, steering };
}
