const STEPS = [10, 20, 50, 100, 200, 500];
const MAX_GAPS = 4;

export interface Plot {
  /** Round ratings for the axis, the highest first. */
  ticks: number[];
  /** In hundredths of the chart's width and height, from its top left. */
  points: { x: number; y: number }[];
}

/** Lays out one or more ratings, evenly from left to right. */
export function plotRatings(ratings: number[]): Plot {
  // The margin keeps the line off the frame, and gives a flat one some height.
  const low = Math.min(...ratings) - 1;
  const high = Math.max(...ratings) + 1;
  const gapsWith = (size: number) => Math.ceil(high / size) - Math.floor(low / size);
  const step = STEPS.find((size) => gapsWith(size) <= MAX_GAPS) ?? 1000;
  const gaps = gapsWith(step);
  const top = Math.ceil(high / step) * step;
  return {
    ticks: Array.from({ length: gaps + 1 }, (_, index) => top - index * step),
    points: ratings.map((rating, index) => ({
      x: ratings.length === 1 ? 50 : (100 * index) / (ratings.length - 1),
      y: (100 * (top - rating)) / (gaps * step),
    })),
  };
}
