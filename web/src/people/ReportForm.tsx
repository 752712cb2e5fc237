import { useState } from "react";
import { peopleApi } from "../api/people";
import { peopleText } from "../text/people";
import { Select } from "../ui/fields";
import { Form, TextField } from "../ui/Form";

/** Leaves room for the reason that goes before it. */
const MAX_DETAILS_LENGTH = 230;

/** A report goes to the operator in English, whatever the reporter's language. */
const REASONS = {
  unkind: "Unkind messages",
  rudeName: "A rude name",
  prying: "Asking for personal details",
  spoiling: "Spoiling the game",
  other: "Something else",
};
type Reason = keyof typeof REASONS;

/** A child can report someone without typing anything. */
export function ReportForm({ personId, gameId }: { personId: string; gameId?: string }) {
  const [reason, setReason] = useState<Reason>("unkind");

  async function report(field: (name: string) => string) {
    await peopleApi.report(personId, [REASONS[reason], field("details").trim()].filter(Boolean).join(": "), gameId);
    return peopleText.reported;
  }

  return (
    <Form submitLabel={peopleText.sendReport} onSubmit={report}>
      <Select
        label={peopleText.reason}
        value={reason}
        choices={Object.keys(REASONS) as Reason[]}
        describe={(choice) => peopleText.reasons[choice]}
        onChange={setReason}
      />
      <TextField
        name="details"
        label={peopleText.details}
        hint={peopleText.reportHint}
        maxLength={MAX_DETAILS_LENGTH}
        required={false}
        autoComplete="off"
        dir="auto"
      />
    </Form>
  );
}
