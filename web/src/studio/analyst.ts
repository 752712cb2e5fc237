import type { Analysis, Question } from "../api/analysis";
import { mayPass, Refusal } from "../api/http";

export const PAUSE_MS = 120;
export const FIRST_RETRY_MS = 500;
const MAX_RETRY_MS = 8000;

export type Answer = { question: Question } & (
  { kind: "analysed"; analysis: Analysis } | { kind: "refused"; refusal: Refusal } | { kind: "busy" | "unreachable" }
);

/** Asks the server about the latest question only, with one request under way at most, until it has an answer. */
export class Analyst {
  private wanted: Question | null = null;
  private underWay = false;
  private failures = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly analyse: (question: Question) => Promise<Analysis>,
    private readonly report: (answer: Answer) => void,
  ) {}

  /** Null withdraws the question. */
  ask(question: Question | null): void {
    this.wanted = question;
    this.schedule();
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const question = this.wanted;
    if (!question || this.underWay) return;
    const delay = this.failures === 0 ? PAUSE_MS : Math.min(MAX_RETRY_MS, FIRST_RETRY_MS * 2 ** (this.failures - 1));
    this.timer = setTimeout(() => void this.send(question), delay);
  }

  private async send(question: Question): Promise<void> {
    this.underWay = true;
    const answer = await this.answerTo(question);
    this.underWay = false;
    const settled = answer.kind === "analysed" || answer.kind === "refused";
    this.failures = settled ? 0 : this.failures + 1;
    if (question === this.wanted) {
      if (settled) this.wanted = null;
      this.report(answer);
    }
    this.schedule();
  }

  private async answerTo(question: Question): Promise<Answer> {
    try {
      return { question, kind: "analysed", analysis: await this.analyse(question) };
    } catch (error) {
      if (!(error instanceof Refusal)) return { question, kind: "unreachable" };
      return mayPass(error) ? { question, kind: "busy" } : { question, kind: "refused", refusal: error };
    }
  }
}
