import { messages } from "../i18n/messages";
import type en from "../locales/en/account.json";
import { isolate } from "./format";

const t = messages<typeof en>("account");

export const accountText = {
  title: t("title"),
  signedInAs: (name: string) => t("signedInAs", { name: isolate(name) }),
  seeProfile: t("seeProfile"),
  username: t("username"),
  usernameHint: t("usernameHint"),
  password: t("password"),
  currentPassword: t("currentPassword"),
  newPassword: t("newPassword"),
  passwordHint: (least: number) => t("passwordHint", { least }),
  showPassword: t("showPassword"),
  hidePassword: t("hidePassword"),

  registerTitle: t("registerTitle"),
  pitch: t("pitch"),
  guestPitch: t("guestPitch"),
  register: t("register"),
  haveAccount: t("haveAccount"),

  signIn: t("signIn"),
  forgotten: t("forgotten"),
  lockedOut: t("lockedOut"),
  signOut: t("signOut"),
  signOutEverywhere: t("signOutEverywhere"),

  guestWaits: (name: string) => t("guestWaits", { name: isolate(name) }),
  finishFirst: t("finishFirst"),
  offerTitle: (guest: string) => t("offerTitle", { guest: isolate(guest) }),
  offer: (account: string) => t("offer", { account: isolate(account) }),
  offerOtherwise: t("offerOtherwise"),
  bringGuest: t("bringGuest"),
  leaveGuest: t("leaveGuest"),
  backToGuest: t("backToGuest"),

  renameTitle: t("renameTitle"),
  newName: t("newName"),
  renameHint: (name: string) => t("renameHint", { name: isolate(name) }),
  rename: t("rename"),
  renamed: (name: string) => t("renamed", { name: isolate(name) }),

  recoverTitle: t("recoverTitle"),
  recover: t("recover"),
  code: t("code"),
  codeHint: t("codeHint"),
  codeLost: t("codeLost"),

  saveCode: t("saveCode"),
  codePurpose: t("codePurpose"),
  codeShownOnce: t("codeShownOnce"),
  copyCode: t("copyCode"),
  downloadCode: t("downloadCode"),
  codeSaved: t("codeSaved"),
  codeFile: (site: string, name: string, code: string) => t("codeFile", { site, name, code }),

  passwordTitle: t("passwordTitle"),
  changePassword: t("changePassword"),
  passwordChanged: t("passwordChanged"),
  newCodeTitle: t("newCodeTitle"),
  newCodeHint: t("newCodeHint"),
  newCode: t("newCode"),

  exportTitle: t("exportTitle"),
  exportHint: t("exportHint"),
  export: t("export"),
  deleteTitle: t("deleteTitle"),
  deleteGuestTitle: t("deleteGuestTitle"),
  deleteHint: t("deleteHint"),
  confirmDelete: t("confirmDelete"),
  delete: t("delete"),
};
