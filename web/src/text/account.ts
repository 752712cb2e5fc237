import { isolate } from "./format";

export const accountText = {
  title: "Your account",
  signedInAs: (name: string) => `You are signed in as ${isolate(name)}.`,
  username: "User name",
  usernameHint: "Everyone can see it, so do not use your real name.",
  password: "Password",
  currentPassword: "Current password",
  newPassword: "New password",
  passwordHint: (least: number) => `At least ${least} characters. A few words together work well.`,
  showPassword: "Show it",
  hidePassword: "Hide it",

  registerTitle: "Create an account",
  pitch: "An account keeps your games, rating and friends on every device. It needs no email address.",
  guestPitch:
    "You are a guest, known only to this browser. Add a user name and a password to keep your games, rating and " +
    "friends on every device. It needs no email address.",
  register: "Create the account",
  haveAccount: "I already have an account",

  signIn: "Sign in",
  forgotten: "Forgotten your password?",
  guestLeftBehind: (name: string) =>
    `This browser is playing as the guest ${isolate(name)}. If you sign in, that guest’s games, rating, friends and ` +
    "boards are left behind for good.",
  keepGuest: "Keep them by making this guest an account",
  signOut: "Sign out",
  signOutEverywhere: "Sign out everywhere",

  recoverTitle: "Recover your account",
  recover: "Set the new password",
  code: "Recovery code",
  codeHint: "You were given it with your account. It works once, and you then get a new one.",
  codeLost: "If the code is lost too, whoever runs this server can reset your password.",

  saveCode: "Save your recovery code",
  codePurpose: "If you forget your password, this code gets you back in. Keep it safe, or give it to a parent.",
  codeShownOnce: "It will not be shown again. Anyone who has it can take over your account.",
  copyCode: "Copy the code",
  downloadCode: "Download it as a file",
  codeSaved: "I have saved it",
  codeFile: (site: string, name: string, code: string) =>
    `Serpentine at ${site}\nUser name: ${name}\nRecovery code: ${code}\n`,

  passwordTitle: "Change your password",
  changePassword: "Change the password",
  passwordChanged:
    "Your password has been changed, and your other devices are signed out. Your old recovery code no longer works.",
  newCodeTitle: "Get a new recovery code",
  newCodeHint: "The old code will stop working.",
  newCode: "Make a new code",

  exportTitle: "Download your data",
  exportHint: "One file with all that this server keeps about you.",
  export: "Download the file",
  deleteTitle: "Delete your account",
  deleteGuestTitle: "Delete your data",
  deleteHint:
    "This removes your name, rating, boards, friends and messages. Other players keep the games that you played " +
    "together, with you shown as “Deleted player”.",
  confirmDelete: "I understand that this cannot be undone",
  delete: "Delete for good",
};
