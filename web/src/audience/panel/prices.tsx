import { useEffect, useState } from "preact/hooks";
import { Button, say, toast, worded } from "../../shell/kit";
import { ItemIcon } from "../pieces";
import { change, type SectionProps } from "./section";
import { Setting, Switch } from "./switches";

const LOWEST_PRICE = 1;
const HIGHEST_PRICE = 999;

export function Prices({ connection, welcome, controls }: SectionProps) {
  const changed = welcome.items.flatMap(({ id }, index) => {
    const terms = controls.items[index];
    return terms && terms.price !== terms.usual_price ? [{ item: id, price: terms.usual_price }] : [];
  });
  return (
    <>
      <Setting
        hint={say("page-shop-pause-about")}
        title={say("page-shop-pause")}
        on={controls.paused}
        onChange={(paused) => change(connection, { type: "set-shop", paused })}
      />
      <section>
        <h3>{say("page-shop-on-sale")}</h3>
        <p class="soft">{say("page-shop-prices-about", { income: welcome.income })}</p>
        <ul>
          {welcome.items.map(({ id: item, name_data }, index) => (
            <li key={item}>
              <Switch
                label={say("page-shop-sell", { item: name_data })}
                on={controls.items[index]?.enabled ?? false}
                onChange={(enabled) => change(connection, { type: "set-item", item, enabled })}
              />
              <ItemIcon game={welcome.game} item={item} />
              <strong>{worded(name_data)}</strong>
              <Price
                name={worded(name_data)}
                price={controls.items[index]?.price ?? 0}
                onChange={(price) => change(connection, { type: "set-item", item, price })}
              />
            </li>
          ))}
        </ul>
        {changed.length > 0 && (
          <Button
            size="small"
            icon="undo"
            onClick={() => Promise.all(changed.map((usual) => change(connection, { type: "set-item", ...usual })))}
          >
            {say("page-shop-usual-prices")}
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
      min={LOWEST_PRICE}
      max={HIGHEST_PRICE}
      required
      aria-label={say("page-shop-price-of", { item: name })}
      value={typed}
      onInput={(event) => setTyped(event.currentTarget.value)}
      onChange={({ currentTarget: field }) => {
        if (field.validity.valid) return onChange(field.valueAsNumber);
        toast(say("page-shop-bad-price", { low: LOWEST_PRICE, high: HIGHEST_PRICE }));
        setTyped(String(price));
      }}
    />
  );
}
