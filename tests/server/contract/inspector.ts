import {
  findOperation,
  follow,
  keysAt,
  MESSAGES,
  messageTypes,
  valueAt,
  type Operation,
  type Sender,
} from "./documents";
import type { Reply } from "../support/http";
import { faultsIn } from "./schemas";

const JSON_TYPE = "application/json";

export interface Call {
  method: string;
  /** The path and the query. */
  target: string;
  body: string;
}

function queryFaults({ place }: Operation, query: URLSearchParams): string[] {
  const declared = keysAt([...place, "parameters"]).map((index) => follow([...place, "parameters", index]));
  return [...query].flatMap(([name, text]) => {
    const parameter = declared.find((candidate) => valueAt<string>([...candidate, "name"]) === name);
    if (!parameter) return [`the query has the undeclared key ${name}`];
    return faultsIn(/^\d+$/.test(text) ? Number(text) : text, [...parameter, "schema"]);
  });
}

function bodyFaults({ place }: Operation, body: string): string[] {
  const declared = [...place, "requestBody"];
  if (body === "") return valueAt([...declared, "required"]) ? ["the required body was not needed"] : [];
  if (!valueAt(declared)) return body === "{}" ? [] : ["the body is undeclared"];
  return faultsIn(JSON.parse(body), [...declared, "content", JSON_TYPE, "schema"]);
}

function replyFaults({ place }: Operation, { status, headers, text }: Reply): string[] {
  const responses = [...place, "responses"];
  const response = follow([...responses, keysAt(responses).includes(String(status)) ? String(status) : "default"]);
  if (!valueAt([...response, "content"])) return text === "" ? [] : ["the reply's body is undeclared"];
  const type = headers["content-type"]?.split(";")[0] ?? "";
  const schema = [...response, "content", type, "schema"];
  if (!valueAt(schema)) return [`the content type ${type} is undeclared`];
  return faultsIn(type === JSON_TYPE ? JSON.parse(text) : text, schema);
}

/** Holds traffic against the documents, and remembers which parts of them it has met. */
export class Inspector {
  readonly faults = new Set<string>();
  /** The names of the operations that have succeeded. */
  readonly operations = new Set<string>();
  readonly statuses = new Set<number>();
  readonly messages = { client: new Set<string>(), server: new Set<string>() };

  exchange({ method, target, body }: Call, reply: Reply): void {
    const { pathname, searchParams } = new URL(target, "http://localhost");
    const operation = findOperation(method, pathname);
    if (!operation) return this.note(`${method} ${pathname}`, ["there is no such operation"]);
    this.statuses.add(reply.status);
    this.note(`${operation.name}, reply ${reply.status}`, replyFaults(operation, reply));
    // A refused request may be wrong on purpose. One that the server took must be one that the document allows.
    if (reply.status >= 400) return;
    this.operations.add(operation.name);
    this.note(`${operation.name}, request`, [...queryFaults(operation, searchParams), ...bodyFaults(operation, body)]);
  }

  frame(sender: Sender, text: string): void {
    const message: { type: string } = JSON.parse(text);
    const subject = `The ${sender}'s ${message.type}`;
    if (!messageTypes(sender).includes(message.type)) return this.note(subject, ["there is no such message"]);
    this.messages[sender].add(message.type);
    // The type's own schema says more plainly what is wrong. The whole is what others will use.
    const faults = faultsIn(message, [MESSAGES[sender], "$defs", message.type]);
    this.note(subject, faults.length > 0 ? faults : faultsIn(message, [MESSAGES[sender]]));
  }

  private note(subject: string, faults: string[]): void {
    for (const fault of faults) this.faults.add(`${subject}: ${fault}`);
  }
}
