import { MAX_TEXT_LENGTH } from "../api/chat";
import { messages } from "../i18n/messages";

const t = messages("chat");

/** The set phrases travel in English, so that each player reads them in their own language. */
const PHRASES = new Map([
  ["Hello!", t("phrase.hello")],
  ["Good luck!", t("phrase.goodLuck")],
  ["Nice move!", t("phrase.niceMove")],
  ["So close!", t("phrase.soClose")],
  ["Oh no!", t("phrase.ohNo")],
  ["Well played!", t("phrase.wellPlayed")],
  ["Good game!", t("phrase.goodGame")],
  ["Thanks!", t("phrase.thanks")],
  ["One moment", t("phrase.oneMoment")],
  ["Play again?", t("phrase.playAgain")],
]);

export const chatText = {
  ...t.plain(),
  charactersLeft: (count: number) => t("charactersLeft", { count }),
  tooLong: (excess: number) => t("tooLong", { excess, most: MAX_TEXT_LENGTH }),
  shown: (text: string) => PHRASES.get(text) ?? text,
};
