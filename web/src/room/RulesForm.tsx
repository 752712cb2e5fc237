import type { Rules } from "../api/types";
import { rulesText } from "../text/rules";
import { range, Select, Switch } from "../ui/fields";
import type { RulesDraft } from "./draft";
import { PowerUpsSwitch } from "./PowerUpsSwitch";

const SWITCHES = ["six_to_start", "bump", "chain_jumps", "rank_all"] as const;

interface Props {
  draft: RulesDraft;
  change: (changes: Partial<RulesDraft>) => void;
  /** For a page that offers the switch in a more prominent place. */
  omitPowerUps?: boolean;
}

export function RulesForm({ draft, change, omitPowerUps }: Props) {
  const { rules } = draft;
  const set = (changes: Partial<Rules>) => change({ rules: { ...rules, ...changes } });

  return (
    <section className="card">
      <h2>{rulesText.title}</h2>
      {!omitPowerUps && <PowerUpsSwitch checked={rules.power_ups} onChange={(power_ups) => set({ power_ups })} />}
      <div className="field-rows">
        <Select
          label={rulesText.diceCount}
          hint={rulesText.diceCountHint}
          value={rules.dice.count}
          choices={range(1, 6)}
          onChange={(count) => set({ dice: { ...rules.dice, count } })}
        />
        <Select
          label={rulesText.faces}
          hint={rulesText.facesHint(rules.dice.faces)}
          value={rules.dice.faces}
          choices={range(2, 100)}
          onChange={(faces) => set({ dice: { ...rules.dice, faces } })}
        />
        <Select<Rules["finish"]>
          label={rulesText.finish}
          hint={rulesText.finishHint(rules.finish)}
          value={rules.finish}
          choices={["exact", "bounce", "pass"]}
          describe={rulesText.finishChoice}
          onChange={(finish) => set({ finish })}
        />
        <Select<Rules["extra_turn"]>
          label={rulesText.extraTurn}
          hint={rulesText.extraTurnHint(rules.extra_turn)}
          value={rules.extra_turn}
          choices={["six", "doubles", "none"]}
          describe={rulesText.extraTurnChoice}
          onChange={(extra_turn) => set({ extra_turn })}
        />
        {rules.extra_turn !== "none" && (
          <Select
            label={rulesText.maxStreak}
            hint={rulesText.maxStreakHint(rules.max_streak)}
            value={rules.max_streak}
            choices={[0, ...range(2, 10)]}
            describe={rulesText.maxStreakChoice}
            onChange={(max_streak) => set({ max_streak })}
          />
        )}
      </div>
      <div className="switches">
        {SWITCHES.map((key) => (
          <Switch
            key={key}
            {...rulesText.switches[key]}
            checked={rules[key]}
            onChange={(checked) => set({ [key]: checked })}
          />
        ))}
      </div>
      <label className="field">
        {rulesText.weights}
        <input value={draft.weights} onChange={(event) => change({ weights: event.target.value })} />
        <small>{rulesText.weightsHint}</small>
      </label>
    </section>
  );
}
