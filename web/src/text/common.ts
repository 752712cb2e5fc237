import { Refusal } from "../api/http";
import type { NameHolder } from "../session/identity";

const MOODS = ["Lucky", "Sunny", "Brave", "Jolly", "Nimble", "Clever", "Merry", "Plucky", "Zippy", "Dandy"];
const ANIMALS = ["Otter", "Panda", "Gecko", "Koala", "Puffin", "Lemur", "Tiger", "Mango", "Heron", "Fox"];
const anyOf = (words: string[]) => words[Math.floor(Math.random() * words.length)];

export const commonText = {
  product: "Serpentine",
  pageMissing: "This page could not be loaded",
  loading: "Loading…",
  offline: "This needs the network",
  offlineReason: "The server cannot be reached. This page will open once you are connected again.",
  share: "Share",
  retry: "Try again",
  cancel: "Cancel",
  close: "Close",
  home: "Back to the start",
  yourName: "Your name",
  nameHeldBy: {
    account: "You are signed in with this name.",
    games: "You can change your name once your games have ended.",
    boards: "Your saved boards belong to this name, so it stays while you have any.",
    friends: "Your friends know you by this name. Register to choose another and keep them.",
    rating: "Your rating belongs to this name. Register to choose another and keep it.",
  } satisfies Record<NameHolder, string>,
  noSuchPage: "There is nothing here",
  noSuchGame: "This game was not found",
  checkLink: "Check that the whole link was copied.",
  suggestName: () => `${anyOf(MOODS)} ${anyOf(ANIMALS)}`,
  failure(error: unknown): string {
    if (error instanceof Refusal) return error.message;
    return "The server could not be reached. Check your connection and try again.";
  },
};
