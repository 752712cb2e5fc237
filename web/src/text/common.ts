import { Refusal } from "../api/http";

const MOODS = ["Lucky", "Sunny", "Brave", "Jolly", "Nimble", "Clever", "Merry", "Plucky", "Zippy", "Dandy"];
const ANIMALS = ["Otter", "Panda", "Gecko", "Koala", "Puffin", "Lemur", "Tiger", "Mango", "Heron", "Fox"];
const anyOf = (words: string[]) => words[Math.floor(Math.random() * words.length)];

export const commonText = {
  product: "Serpentine",
  diceLink: "Your dice",
  studioLink: "Studio",
  studioMissing: "The studio could not be loaded",
  loading: "Loading…",
  retry: "Try again",
  home: "Back to the start",
  yourName: "Your name",
  nameLocked: "You can change your name once your games have ended.",
  nameKeepsBoards: "Your saved boards belong to this name, so it stays while you have any.",
  noSuchPage: "There is nothing here",
  noSuchGame: "This game was not found",
  checkLink: "Check that the whole link was copied.",
  suggestName: () => `${anyOf(MOODS)} ${anyOf(ANIMALS)}`,
  failure(error: unknown): string {
    if (error instanceof Refusal) return error.message;
    return "The server could not be reached. Check your connection and try again.";
  },
};
