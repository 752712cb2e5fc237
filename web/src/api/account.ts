import { call, download } from "./http";

export const MIN_PASSWORD_LENGTH = 8;

export const accountApi = {
  register: (username: string, password: string) => call("POST /account", { body: { username, password } }),
  rename: (name: string) => call("POST /account/name", { body: { name } }),
  /** Brings in a guest that this browser had. */
  merge: (guest: string) => call("POST /account/merge", { body: { user: guest } }),
  signIn: (username: string, password: string) => call("POST /sessions", { body: { username, password } }),
  recover: (username: string, recovery_code: string, new_password: string) =>
    call("POST /account/recover", { body: { username, recovery_code, new_password } }),
  changePassword: (password: string, new_password: string) =>
    call("POST /account/password", { body: { password, new_password } }),
  newRecoveryCode: (password: string) => call("POST /account/recovery-code", { body: { password } }),
  signOut: () => call("DELETE /session"),
  signOutEverywhere: () => call("DELETE /sessions"),
  export: () => download("GET /account/export"),
  /** A guest has no password. */
  delete: (password?: string) => call("POST /account/delete", { body: { password } }),
};
