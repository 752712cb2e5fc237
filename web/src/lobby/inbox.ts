import type { ChatMessage } from "../api/chat";
import type { Alert, ServerMessage } from "../api/messages";

export const MAX_ALERTS = 3;
const RECENT_MESSAGES = 100;

/** What the user's own socket has brought. */
export interface Inbox {
  /** Counts the times that the socket has opened. Whatever it may have missed is read again when this changes. */
  connections: number;
  offline: boolean;
  /** The earliest first. */
  alerts: Alert[];
  direct: { friend: string; message: ChatMessage }[];
}

export const EMPTY_INBOX: Inbox = { connections: 0, offline: false, alerts: [], direct: [] };

export type InboxAction =
  | { kind: "opened" | "lost" | "user_changed" }
  | { kind: "received"; message: ServerMessage }
  | { kind: "dismissed"; alert: Alert };

/** An alert takes the place of an earlier one with its key, so nobody can fill the screen by repeating themselves. */
export const keyOf = (alert: Alert) => ("from" in alert ? alert.from.id : alert.type);

export function foldInbox(inbox: Inbox, action: InboxAction): Inbox {
  switch (action.kind) {
    case "opened":
      return { ...inbox, connections: inbox.connections + 1, offline: false };
    case "lost":
      return { ...inbox, offline: true };
    case "user_changed":
      // The news that the last user was signed out is for whoever is there now.
      return { ...EMPTY_INBOX, alerts: inbox.alerts.filter(({ type }) => type === "signed_out") };
    case "dismissed":
      return { ...inbox, alerts: inbox.alerts.filter((alert) => alert !== action.alert) };
    case "received":
      return withMessage(inbox, action.message);
  }
}

function withMessage(inbox: Inbox, message: ServerMessage): Inbox {
  switch (message.type) {
    case "matched":
    case "invite":
    case "queue_invite":
    case "signed_out": {
      const others = inbox.alerts.filter((alert) => keyOf(alert) !== keyOf(message));
      return { ...inbox, alerts: [...others, message].slice(-MAX_ALERTS) };
    }
    case "chat":
      return "friend" in message ? { ...inbox, direct: [...inbox.direct, message].slice(-RECENT_MESSAGES) } : inbox;
    default:
      return inbox;
  }
}
