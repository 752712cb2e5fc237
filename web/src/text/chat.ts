import { MAX_TEXT_LENGTH } from "../api/chat";
import { messages } from "../i18n/messages";
import type en from "../locales/en/chat.json";

const t = messages<typeof en>("chat");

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
  title: t("title"),
  messages: t("messages"),
  empty: t("empty"),
  off: t("off"),
  message: t("message"),
  placeholder: t("placeholder"),
  send: t("send"),
  quickMessages: t("quickMessages"),
  phrases: t("phrases"),
  phrasesOnly: t("phrasesOnly"),
  charactersLeft: (count: number) => t("charactersLeft", { count }),
  tooLong: (excess: number) => t("tooLong", { excess, most: MAX_TEXT_LENGTH }),
  tooFast: t("tooFast"),
  shown: (text: string) => PHRASES.get(text) ?? text,
};
