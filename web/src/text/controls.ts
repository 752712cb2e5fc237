import { messages } from "../i18n/messages";

const t = messages("controls");

export const controlsText = {
  ...t.plain(),
  key: t.plain("key"),
};
