import { useId } from "react";
import { controlsText } from "../text/controls";
import { gameText } from "../text/game";
import { Icon } from "../ui/Icon";
import type { FrameProps } from "./BoardFrame";
import { Border } from "./Border";
import { zoomRange } from "./camera";
import { useCamera } from "./useCamera";
import { useGestures, ZOOM_STEP } from "./useGestures";
import { windowSize } from "./visibility";
import "../styles/camera.css";

const GLIDE_MS = 300;

interface Props extends FrameProps {
  /** How long the token in play takes to reach `focus`, if it is on its way. */
  travelMs?: number;
  /** Each new number brings a viewer who has looked elsewhere back to the play. */
  recall?: number;
}

/** A window on a large board that pans, zooms and follows the play. The sheet moves by a transform alone. */
export function CameraFrame({ board, grid, theme, focus, travelMs, recall, children }: Props) {
  const { shot, following, steering } = useCamera(grid, focus, recall);
  const gestures = useGestures(steering);
  const hintId = useId();
  const [least, most] = zoomRange(grid);
  const glideMs = (following ? travelMs : undefined) ?? GLIDE_MS;

  return (
    <Border grid={grid} theme={theme}>
      <div
        {...gestures}
        className="board-window board-camera"
        tabIndex={0}
        role="img"
        aria-label={gameText.boardSummary(board)}
        aria-describedby={hintId}
      >
        <div
          className="board-sheet"
          style={{
            width: `${(100 * shot.zoom * grid.width) / windowSize(grid).width}%`,
            aspectRatio: `${grid.width} / ${grid.height}`,
            transform: `translate(${(-100 * shot.x) / grid.width}%, ${(-100 * shot.y) / grid.height}%)`,
            transition: shot.glides ? `transform ${glideMs}ms ease-in-out` : "none",
          }}
        >
          {children(shot.drawn)}
        </div>
      </div>
      <p id={hintId} hidden>
        {controlsText.cameraHint}
      </p>
      <div className="camera-keys">
        <button
          aria-label={controlsText.zoomIn}
          title={controlsText.zoomIn}
          aria-disabled={shot.zoom >= most}
          onClick={() => steering.zoom(ZOOM_STEP)}
        >
          <Icon name="zoom_in" />
        </button>
        <button
          aria-label={controlsText.zoomOut}
          title={controlsText.zoomOut}
          aria-disabled={shot.zoom <= least}
          onClick={() => steering.zoom(1 / ZOOM_STEP)}
        >
          <Icon name="zoom_out" />
        </button>
        <button
          aria-label={controlsText.follow}
          title={controlsText.follow}
          aria-pressed={following}
          onClick={steering.toggleFollowing}
        >
          <Icon name={following ? "following" : "follow"} />
        </button>
      </div>
    </Border>
  );
}
