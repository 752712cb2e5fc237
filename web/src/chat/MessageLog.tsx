import { useLayoutEffect, useRef, type UIEvent } from "react";
import type { ChatMessage } from "../api/chat";
import { useSession } from "../session/session";
import { chatText } from "../text/chat";
import { dateAndTime } from "../text/format";
import { classes } from "../ui/classes";

const NEAR_THE_END_PX = 40;

export function MessageLog({ messages }: { messages: ChatMessage[] }) {
  const { user } = useSession();
  const log = useRef<HTMLDivElement>(null);
  // Someone who has scrolled up to read is left there.
  const following = useRef(true);

  const lastId = messages.at(-1)?.id;
  useLayoutEffect(() => {
    if (following.current) log.current?.scrollTo(0, log.current.scrollHeight);
  }, [lastId]);

  function noteScroll({ currentTarget: { scrollHeight, scrollTop, clientHeight } }: UIEvent) {
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
  }

  return (
    <div ref={log} className="chat-log" role="log" aria-label={chatText.messages} tabIndex={0} onScroll={noteScroll}>
      {messages.length === 0 && <small>{chatText.empty}</small>}
      {messages.map((message) => (
        <div
          key={message.id}
          className={classes("message", message.user.id === user?.id && "message-own")}
          title={dateAndTime(message.at)}
        >
          <bdi className="name">{message.user.name}</bdi>{" "}
          <bdi className="message-text">{chatText.shown(message.text)}</bdi>
        </div>
      ))}
    </div>
  );
}
