import { boardsApi, FILE_FORMATS, type FileFormat } from "../api/boards";
import type { Board } from "../api/types";
import { studioText } from "../text/studio";
import { saveFile } from "../ui/download";
import { ErrorLine } from "../ui/Notice";
import { Link, paths } from "../ui/router";
import { ShareLink } from "../ui/ShareLink";
import { useAction } from "../ui/useAction";
import type { Design } from "./design";
import { checked } from "./mistakes";

async function download(board: Board, format: FileFormat): Promise<void> {
  const name = board.name.match(/[\p{L}\p{M}\p{N}]+/gu)?.join("-") ?? "board";
  saveFile(`${name}.${format}`, await boardsApi.export(board, format));
}

export function Exports({ design }: { design: Design }) {
  const { run, error } = useAction();
  return (
    <>
      <h2>{studioText.takeAway}</h2>
      <button className="button" onClick={() => print()}>
        {studioText.print}
      </button>
      <div className="downloads">
        {FILE_FORMATS.map((format) => (
          <button
            key={format}
            className="button"
            aria-label={studioText.download(format)}
            onClick={() => run(async () => download(checked(design).board, format))}
          >
            {format.toUpperCase()}
          </button>
        ))}
      </div>
      <small>{studioText.formatsHint}</small>
      <ErrorLine error={error} />
    </>
  );
}

export function Sharing({ savedId }: { savedId: string | null }) {
  return (
    <>
      <h2>{studioText.share}</h2>
      {savedId && <ShareLink message={studioText.shareMessage} label={studioText.link} path={paths.board(savedId)} />}
      <small>{savedId ? studioText.linkHint : studioText.saveToShare}</small>
      {savedId && (
        <Link className="button" href={paths.newRoomOn(savedId)}>
          {studioText.openRoom}
        </Link>
      )}
    </>
  );
}
