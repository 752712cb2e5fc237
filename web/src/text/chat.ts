import { MAX_TEXT_LENGTH } from "../api/chat";
import { counted } from "./format";

export const chatText = {
  title: "Chat",
  messages: "Messages",
  empty: "No messages yet.",
  off: "Chat is turned off here.",
  message: "Your message",
  placeholder: "Say something kind",
  send: "Send",
  quickMessages: "Quick replies",
  phrases: "Phrases",
  phrasesOnly: "Only these phrases and emoji can be sent here.",
  charactersLeft: (count: number) => `${counted(count, "character")} left`,
  tooLong: (excess: number) => `That is ${counted(excess, "character")} too long. The most is ${MAX_TEXT_LENGTH}.`,
  tooFast: "You are sending messages too quickly. Wait a few seconds, then try again.",
};
