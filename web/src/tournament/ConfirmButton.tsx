import { useRef, useState, type ComponentProps } from "react";
import { tournamentText as text } from "../text/tournament";
import { Dialog } from "../ui/Dialog";

export interface Question {
  title: string;
  warning: string;
  yes: string;
}

type Props = ComponentProps<"button"> & { question: Question; onConfirm: () => void; harmless?: boolean };

/** A button for what cannot be undone, which asks first. */
export function ConfirmButton({ question, onConfirm, harmless, ...button }: Props) {
  const [asking, setAsking] = useState(false);
  const answers = useRef<HTMLDivElement>(null);
  // Closing it this way gives the focus back to the button.
  const close = () => answers.current?.closest("dialog")?.close();

  function confirm() {
    close();
    onConfirm();
  }

  return (
    <>
      <button {...button} onClick={() => setAsking(true)} />
      {asking && (
        <Dialog title={question.title} onClose={() => setAsking(false)}>
          <p>{question.warning}</p>
          <div ref={answers} className="cup-actions">
            <button className="button" onClick={close}>
              {text.goBack}
            </button>
            <button className={harmless ? "button button-primary" : "button button-danger"} onClick={confirm}>
              {question.yes}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
