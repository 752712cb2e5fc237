import { actingFor } from "../api/acting";
import { navigate, paths } from "../ui/router";
import type { Design } from "./design";
import { DraftStore } from "./drafts";

export const drafts = new DraftStore(() => localStorage);

// This outlives the editor, since a draft that storage refused is still in memory on the game's other pages.
addEventListener("beforeunload", (event) => {
  if (drafts.atRisk) event.preventDefault();
});

export const beginDraft = (design: Design) => drafts.begin(design, actingFor());

export function openAsDraft(design: Design): void {
  navigate(paths.board(beginDraft(design)));
}
