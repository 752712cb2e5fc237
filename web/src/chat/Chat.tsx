import { chatText } from "../text/chat";
import { Pending } from "../ui/Notice";
import { Composer } from "./Composer";
import { MessageLog } from "./MessageLog";
import type { Talk } from "./useConversation";

export function Chat({ talk: { history, messages, say } }: { talk: Talk }) {
  if (!history.value) return <Pending {...history} />;
  const { mode, phrases } = history.value;
  if (mode === "off") return <small>{chatText.off}</small>;
  return (
    <>
      <MessageLog messages={messages} />
      <Composer mode={mode} phrases={phrases} say={say} />
    </>
  );
}
