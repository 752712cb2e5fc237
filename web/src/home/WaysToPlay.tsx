import { useState, type ComponentProps } from "react";
import { openRoomForFriends, startAgainstBots } from "../room/flows";
import { NameField } from "../session/NameField";
import { homeText } from "../text/home";
import { classes } from "../ui/classes";
import { Dialog } from "../ui/Dialog";
import { Icon, type IconName } from "../ui/Icon";
import { ErrorLine } from "../ui/Notice";
import { LocalGameForm } from "./LocalGameForm";
import { PracticeForm } from "./PracticeForm";
import { useGameOpener } from "./useGameOpener";

interface WayProps extends ComponentProps<"button"> {
  icon: IconName;
  label: string;
  hint: string;
}

function Way({ icon, label, hint, className, ...button }: WayProps) {
  return (
    <button type="button" className={classes("button way", className)} {...button}>
      <Icon name={icon} />
      {label} <small>{hint}</small>
    </button>
  );
}

export function WaysToPlay() {
  const { open, submit, busy, error } = useGameOpener();
  const [asking, setAsking] = useState<"players" | "level" | null>(null);
  const close = () => setAsking(null);

  return (
    <>
      <form className="stack" onSubmit={submit(startAgainstBots)}>
        <NameField />
        <ErrorLine error={error} />
        <div className="ways">
          <Way
            type="submit"
            className="button-primary"
            icon="play"
            label={homeText.playBots}
            hint={homeText.playBotsHint}
            aria-disabled={busy}
          />
          <Way
            className="button-secondary"
            icon="people"
            label={homeText.playFriends}
            hint={homeText.playFriendsHint}
            aria-disabled={busy}
            onClick={() => open(openRoomForFriends)}
          />
          <Way
            className="way-here"
            icon="device"
            label={homeText.playHere}
            hint={homeText.playHereHint}
            aria-haspopup="dialog"
            onClick={() => setAsking("players")}
          />
          <Way
            className="way-practice"
            icon="target"
            label={homeText.practise}
            hint={homeText.practiseHint}
            aria-haspopup="dialog"
            onClick={() => setAsking("level")}
          />
        </div>
      </form>
      {asking === "players" && (
        <Dialog title={homeText.playHere} onClose={close}>
          <LocalGameForm />
        </Dialog>
      )}
      {asking === "level" && (
        <Dialog title={homeText.practice} onClose={close}>
          <PracticeForm />
        </Dialog>
      )}
    </>
  );
}
