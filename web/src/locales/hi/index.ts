// The first page leaves out the areas that only other pages use.
export default import.meta.glob<Record<string, string>>(
  [
    "./*.json",
    "!./{account,analysis,boards,chat,controls,fairness,files,lists,mistakes,moves,options}.json",
    "!./{people,profile,replay,review,rules,statistics,studio,survey,tournament}.json",
  ],
  { eager: true, import: "default" },
);
