import type { Rule } from "./schema";

interface InputProps {
  id: string;
  rule: Rule;
  value: unknown;
  faulty: boolean;
  onChange(value: unknown): void;
}

/** The control that suits a rule's type. */
export function RuleInput({ id, rule, value, faulty, onChange }: InputProps) {
  const shared = { id, name: rule.name, "aria-describedby": `${id}-about`, "aria-invalid": faulty };
  if (rule.type === "boolean") {
    return <input {...shared} type="checkbox" checked={value === true} onChange={() => onChange(value !== true)} />;
  }
  const listed = rule.enum ?? (rule.type === "string" ? rule.examples : undefined);
  if (listed) {
    return (
      <select {...shared} onChange={(event) => onChange(listed[event.currentTarget.selectedIndex])}>
        {listed.map((option) => (
          <option key={option} value={String(option)} selected={option === value}>
            {rule.show(option)}
          </option>
        ))}
      </select>
    );
  }
  const members = rule.items?.enum;
  if (members && Array.isArray(value)) {
    const toggle = (member: unknown) => members.filter((other) => value.includes(other) !== (other === member));
    return (
      <fieldset class="rule-members" aria-labelledby={`${id}-title`}>
        {members.map((member) => (
          <label key={member}>
            <input type="checkbox" checked={value.includes(member)} onChange={() => onChange(toggle(member))} />
            {rule.show(member)}
          </label>
        ))}
      </fieldset>
    );
  }
  const typed = {
    ...shared,
    value: String(value),
    onInput: (event: Event) => onChange((event.target as HTMLInputElement).value),
  };
  if (rule.type !== "integer" && rule.type !== "number") return <input {...typed} />;
  return (
    <input {...typed} type="number" min={rule.minimum} max={rule.maximum} step={rule.type === "number" ? "any" : 1} />
  );
}
