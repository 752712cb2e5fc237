import { useState } from "react";
import { peopleApi } from "../api/people";
import { peopleText } from "../text/people";
import { Select } from "../ui/fields";
import { Form, TextField } from "../ui/Form";

/** Leaves room for the reason that goes before it. */
const MAX_DETAILS_LENGTH = 230;

/** A child can report someone without typing anything. */
export function ReportForm({ personId, gameId }: { personId: string; gameId?: string }) {
  const [reason, setReason] = useState(peopleText.reasons[0]!);

  async function report(field: (name: string) => string) {
    await peopleApi.report(personId, [reason, field("details").trim()].filter(Boolean).join(": "), gameId);
    return peopleText.reported;
  }

  return (
    <Form submitLabel={peopleText.sendReport} onSubmit={report}>
      <Select label={peopleText.reason} value={reason} choices={peopleText.reasons} onChange={setReason} />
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
