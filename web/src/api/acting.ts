// Whom this page acts for. Tabs share the cookie, so that alone may have become somebody else's.

let user: string | undefined;

export const actingFor = () => user;

export function actFor(id: string | undefined): void {
  user = id;
}

/** Fires "doubted" when the server has refused to act for that user. */
export const actingEvents = new EventTarget();
