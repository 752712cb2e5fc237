import { boardsApi, type ImportedBoard } from "../api/boards";
import { Refusal } from "../api/http";
import { filesText } from "../text/files";

/** What fits into one request once it is in base64. */
const MAX_FILE_BYTES = 190_000;

/** Pasted text, or a chosen file. */
export type Source = string | File;

/** A file goes as its bytes, since only the server knows how to tell their encoding. */
async function toBase64(blob: Blob): Promise<string> {
  const buffer = await blob.arrayBuffer().catch(() => {
    throw new Refusal("bad_request", filesText.unreadable);
  });
  return btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
}

export async function importBoard(source: Source): Promise<ImportedBoard> {
  if (source === "") throw new Refusal("bad_request", filesText.nothingGiven);
  const blob = new Blob([source]);
  if (blob.size > MAX_FILE_BYTES) throw new Refusal("bad_request", filesText.tooLarge(MAX_FILE_BYTES));
  return boardsApi.import(await toBase64(blob));
}
