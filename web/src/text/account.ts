import { messages } from "../i18n/messages";
import { isolate } from "./format";

const t = messages("account");

export const accountText = {
  ...t.plain(),
  signedInAs: (name: string) => t("signedInAs", { name: isolate(name) }),
  passwordHint: (least: number) => t("passwordHint", { least }),

  guestWaits: (name: string) => t("guestWaits", { name: isolate(name) }),
  offerTitle: (guest: string) => t("offerTitle", { guest: isolate(guest) }),
  offer: (account: string) => t("offer", { account: isolate(account) }),

  renameHint: (name: string) => t("renameHint", { name: isolate(name) }),
  renamed: (name: string) => t("renamed", { name: isolate(name) }),

  codeFile: (site: string, name: string, code: string) => t("codeFile", { site, name, code }),
};
