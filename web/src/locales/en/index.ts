// The first page leaves out the areas that only other pages use.
export default import.meta.glob<Record<string, string>>(
  [
    "./*.json",
    "!./{account,analysis,chat,fairness,lists,mistakes,moves,options,people,profile,replay,review,statistics,studio,tournament}.json",
  ],
  { eager: true, import: "default" },
);
