import { actingFor } from "../api/acting";
import { Editor } from "../studio/Editor";
import { Lobby } from "../studio/Lobby";
import { openBoard } from "../studio/opening";
import { Viewer } from "../studio/Viewer";
import "../styles/studio/index.css";
import { studioText } from "../text/studio";
import { Notice, NotLoaded } from "../ui/Notice";
import { useLoaded } from "../ui/useLoaded";

export function BoardPage({ id }: { id: string }) {
  const loaded = useLoaded(() => openBoard(id, actingFor()), [id]);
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

export function StudioPage() {
  return <Lobby />;
}
