import { memo } from "react";
import { changeSettings, settings, useSettings } from "../settings/settings";
import { controlsText } from "../text/controls";
import { Icon } from "../ui/Icon";

export const toggleSound = () => changeSettings({ sound: settings().sound === "on" ? "off" : "on" });

export const MuteButton = memo(function MuteButton() {
  const muted = useSettings().sound === "off";
  return (
    <button
      className="icon-button mute"
      aria-label={controlsText.mute}
      title={controlsText.mute}
      aria-pressed={muted}
      onClick={toggleSound}
    >
      <Icon name={muted ? "muted" : "speaker"} />
    </button>
  );
});
