import { useEffect, useRef } from "preact/hooks";
import type { Delivery } from "../generated/shop";
import type { Shop } from "./shop";

/** Calls back once for each purchase made since the page opened, when the players' screens get to it. */
export function useDeliveries({ welcome, board }: Shop, onDelivery: (delivery: Delivery) => void): void {
  const newest = board.deliveries.at(-1)?.step ?? 0;
  const seen = useRef({ table: welcome.table, step: newest });
  const timers = useRef(new Set<number>());
  const listener = useRef(onDelivery);
  listener.current = onDelivery;

  useEffect(() => {
    const since = seen.current.table === welcome.table ? seen.current.step : 0;
    seen.current = { table: welcome.table, step: newest };
    for (const delivery of board.deliveries.filter(({ step }) => step > since)) {
      const timer = window.setTimeout(() => {
        timers.current.delete(timer);
        listener.current(delivery);
      }, delivery.delay * 1000);
      timers.current.add(timer);
    }
  }, [welcome.table, newest]);

  useEffect(() => () => timers.current.forEach(clearTimeout), []);
}
