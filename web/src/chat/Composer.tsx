import { useId, useState, type FormEvent } from "react";
import type { Conversation } from "../api/chat";
import { isRefusal, Refusal } from "../api/http";
import { chatText } from "../text/chat";
import { ErrorLine } from "../ui/Notice";
import { useAction } from "../ui/useAction";
import { isEmoji, roomLeft } from "./messages";

/** The count of characters left appears from here down. */
const NEARLY_FULL = 40;

interface Props extends Pick<Conversation, "mode" | "phrases"> {
  say: (text: string) => Promise<void>;
}

export function Composer({ mode, phrases, say }: Props) {
  const { run, error } = useAction();
  const [draft, setDraft] = useState("");
  const [showPhrases, setShowPhrases] = useState(false);
  const countId = useId();
  const left = roomLeft(draft);

  async function send(text: string): Promise<void> {
    try {
      await say(text);
    } catch (failure) {
      throw isRefusal(failure, "rate_limited") ? new Refusal("rate_limited", chatText.tooFast) : failure;
    }
  }

  function submit(event: FormEvent) {
    event.preventDefault();
    if (left < 0 || !draft.trim()) return;
    run(async () => {
      await send(draft.trim());
      // Whatever was typed while it was on its way is the start of the next message.
      setDraft((typed) => (typed.startsWith(draft) ? typed.slice(draft.length) : typed));
    });
  }

  const phraseButton = (phrase: string) => (
    <button key={phrase} className={isEmoji(phrase) ? "emoji" : "chip"} onClick={() => run(() => send(phrase))}>
      {chatText.shown(phrase)}
    </button>
  );

  return (
    <>
      {mode === "free" && (
        <form className="inline-form" onSubmit={submit}>
          <input
            aria-label={chatText.message}
            aria-invalid={left < 0}
            aria-describedby={countId}
            placeholder={chatText.placeholder}
            value={draft}
            onChange={(event) => setDraft(event.target.value)}
            dir="auto"
            autoComplete="off"
            enterKeyHint="send"
          />
          <button className="button button-secondary send">{chatText.send}</button>
        </form>
      )}
      {left >= 0 && left <= NEARLY_FULL && <small id={countId}>{chatText.charactersLeft(left)}</small>}
      <ErrorLine error={left < 0 ? chatText.tooLong(-left) : error} />
      <div className="chips" role="group" aria-label={chatText.quickMessages}>
        {phrases.filter(isEmoji).map(phraseButton)}
        <button className="chip chip-toggle" aria-expanded={showPhrases} onClick={() => setShowPhrases(!showPhrases)}>
          {chatText.phrases}
        </button>
        {showPhrases && phrases.filter((phrase) => !isEmoji(phrase)).map(phraseButton)}
      </div>
      {mode === "phrases" && showPhrases && <small>{chatText.phrasesOnly}</small>}
    </>
  );
}
