import { call, send } from "./http";
import type { User } from "./types";

export const MIN_PASSWORD_LENGTH = 8;

interface WithCode {
  recovery_code: string;
}

export const accountApi = {
  register: (username: string, password: string) => call<WithCode>("POST", "/account", { username, password }),
  rename: (name: string) => call<{ user: User }>("POST", "/account/name", { name }),
  /** Brings in a guest that this browser had. */
  merge: (guest: string) => call("POST", "/account/merge", { user: guest }),
  signIn: (username: string, password: string) => call<{ user: User }>("POST", "/sessions", { username, password }),
  recover: (username: string, recovery_code: string, new_password: string) =>
    call<WithCode>("POST", "/account/recover", { username, recovery_code, new_password }),
  changePassword: (password: string, new_password: string) =>
    call<WithCode>("POST", "/account/password", { password, new_password }),
  newRecoveryCode: (password: string) => call<WithCode>("POST", "/account/recovery-code", { password }),
  signOut: () => call("DELETE", "/session"),
  signOutEverywhere: () => call("DELETE", "/sessions"),
  export: async () => (await send("GET", "/account/export")).blob(),
  /** A guest has no password. */
  delete: (password?: string) => call("POST", "/account/delete", { password }),
};
