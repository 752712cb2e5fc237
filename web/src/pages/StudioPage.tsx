import { useCallback } from "react";
import { boardsApi, type SavedBoard } from "../api/boards";
import { isRefusal } from "../api/http";
import { whoAmI } from "../session/identity";
import { designOf } from "../studio/design";
import { isLocalId } from "../studio/drafts";
import { Editor } from "../studio/Editor";
import { Lobby } from "../studio/Lobby";
import type { Opened } from "../studio/useEditing";
import { Viewer } from "../studio/Viewer";
import { drafts } from "../studio/workshop";
import "../styles/studio/index.css";
import { studioText } from "../text/studio";
import { Notice, NotLoaded } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";

async function readSaved(id: string): Promise<SavedBoard | null> {
  try {
    return isLocalId(id) ? null : await boardsApi.read(id);
  } catch (error) {
    if (isRefusal(error, "not_found")) return null;
    throw error;
  }
}

/** A draft in this browser always opens in the editor, even if its saved board has gone. */
async function open(id: string): Promise<{ opened: Opened | null; board: SavedBoard | null }> {
  const board = await readSaved(id);
  const isOwn = board !== null && board.owner.id === (await whoAmI()).user?.id;
  const saved = isOwn ? designOf(board.board, board.rules) : null;
  const draft = drafts.load(id) ?? (saved && { present: saved, past: [] });
  return { opened: draft && { id, saved, draft }, board };
}

function BoardPage({ id }: { id: string }) {
  const loaded = useLoaded(useCallback(() => open(id), [id]));
  if (!loaded.value) return <NotLoaded {...loaded} />;
  const { opened, board } = loaded.value;
  if (opened) return <Editor opened={opened} />;
  if (board) return <Viewer saved={board} />;
  return (
    <Notice icon="pencil" title={studioText.noSuchBoard}>
      {studioText.noSuchBoardReason}
    </Notice>
  );
}

export function StudioPage({ id }: { id: string | undefined }) {
  return id ? <BoardPage id={id} /> : <Lobby />;
}
