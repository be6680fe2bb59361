import { useEffect, useState } from "preact/hooks";
import { Button, toast } from "../../shell/kit";
import { ItemIcon } from "../pieces";
import { change, type SectionProps, Setting, Switch } from "./parts";

export function Prices({ line, welcome, controls }: SectionProps) {
  const changed = welcome.items.flatMap(({ id }, index) => {
    const terms = controls.items[index];
    return terms && terms.price !== terms.usual_price ? [{ item: id, price: terms.usual_price }] : [];
  });
  return (
    <>
      <Setting
        hint="Pledges wait, and nothing is delivered."
        title="Pause the shop"
        on={controls.paused}
        onChange={(paused) => change(line, { type: "set-shop", paused })}
      />
      <section>
        <h3>On sale</h3>
        <p class="soft">
          Prices are for one viewer, who earns {welcome.income} coins a round. They grow with the audience by
          themselves.
        </p>
        <ul>
          {welcome.items.map(({ id: item, name }, index) => (
            <li key={item}>
              <Switch
                label={`Sell ${name}`}
                on={controls.items[index]?.enabled ?? false}
                onChange={(enabled) => change(line, { type: "set-item", item, enabled })}
              />
              <ItemIcon game={welcome.game} item={item} />
              <strong>{name}</strong>
              <Price
                name={name}
                price={controls.items[index]?.price ?? 0}
                onChange={(price) => change(line, { type: "set-item", item, price })}
              />
            </li>
          ))}
        </ul>
        {changed.length > 0 && (
          <Button
            size="small"
            icon="undo"
            onClick={() => Promise.all(changed.map((usual) => change(line, { type: "set-item", ...usual })))}
          >
            Back to the usual prices
          </Button>
        )}
      </section>
    </>
  );
}

function Price({ name, price, onChange }: { name: string; price: number; onChange(price: number): void }) {
  const [typed, setTyped] = useState(String(price));
  useEffect(() => setTyped(String(price)), [price]);
  return (
    <input
      type="number"
      min={1}
      max={999}
      required
      aria-label={`Price of ${name}`}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={({ currentTarget: field }) => {
        if (field.validity.valid) return onChange(field.valueAsNumber);
        toast("A price is a whole number from 1 to 999.");
        setTyped(String(price));
      }}
    />
  );
}
