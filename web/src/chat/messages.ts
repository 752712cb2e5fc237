import { MAX_TEXT_LENGTH, type ChatMessage } from "../api/chat";

export const MAX_SHOWN = 150;

/** One conversation from lists that may overlap: the history, the socket's messages and the replies to our own. */
export function mergeMessages(...lists: ChatMessage[][]): ChatMessage[] {
  const byId = new Map(lists.flat().map((message) => [message.id, message]));
  return [...byId.values()].sort((a, b) => a.at - b.at).slice(-MAX_SHOWN);
}

/** How many more characters fit, or how many too many there are if negative. An emoji is one, as on the server. */
export const roomLeft = (text: string) => MAX_TEXT_LENGTH - [...text.trim()].length;

export const isEmoji = (phrase: string) => !/[\p{L}\p{N}]/u.test(phrase);
