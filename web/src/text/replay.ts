export const replayText = {
  title: "Replay",
  first: "Back to the first throw",
  previous: "Previous throw",
  play: "Play",
  pause: "Pause",
  next: "Next throw",
  last: "On to the last throw",
  scrubber: "Throws shown",
  progress: (shown: number, throws: number) => `Throw ${shown} of ${throws}`,
  notEnded: "This game has not ended yet",
  watchLive: "Watch it live",
  result: "See the result",
};
