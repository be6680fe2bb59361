import { Button, IconButton } from "../shell/kit";
import type { Typed } from "./draft";

const FIGURES = [
  { name: "minutes", label: "Minutes for people", values: "10" },
  { name: "first_player", label: "First player's wins", values: "50%" },
  { name: "turns", label: "Turns in a game", values: "20" },
  { name: "comebacks", label: "Comebacks", values: "25%" },
  { name: "", label: "One of the game's measures", values: "" },
];

export function GoalFields({ goals, onChange }: { goals: Typed[]; onChange(goals: Typed[]): void }) {
  const next = FIGURES.find(({ name }) => !goals.some((goal) => goal.name === name));
  return (
    <>
      {goals.map(({ name, values }, place) => (
        <div key={place} class="lab-row">
          <label class="field">
            Goal
            <select
              value={name}
              onChange={(event) => {
                const picked = FIGURES[event.currentTarget.selectedIndex];
                if (picked) onChange(goals.with(place, { name: picked.name, values: picked.values }));
              }}
            >
              {FIGURES.map((figure) => (
                <option key={figure.name} value={figure.name}>
                  {figure.label}
                </option>
              ))}
            </select>
          </label>
          <label class="field">
            Should be
            <input
              value={values}
              placeholder={name ? "" : "measure = number"}
              onInput={(event) => onChange(goals.with(place, { name, values: event.currentTarget.value }))}
            />
          </label>
          <IconButton
            icon="trash"
            label={`Remove goal ${place + 1}`}
            disabled={goals.length === 1}
            onClick={() => onChange(goals.toSpliced(place, 1))}
          />
        </div>
      ))}
      {next && (
        <Button icon="plus" onClick={() => onChange([...goals, { name: next.name, values: next.values }])}>
          Add a goal
        </Button>
      )}
    </>
  );
}
