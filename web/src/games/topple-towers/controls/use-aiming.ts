// A player's flick, from taking the bomb out to letting it go.
import { type Signal, useSignal } from "@preact/signals";
import { useRef } from "preact/hooks";
import { MathUtils } from "three";
import type { Flick } from "../../../generated/topple-towers";
import { directionTo, targetOf } from "../geometry";
import type { TableScene } from "../scene/table-scene";
import type { Aim, Point, Props } from "../types";
import { autoTiming, steadinessAt, timingCounts } from "./steadiness";

export interface Aiming {
  /** Also set while anyone's flick is being shown. */
  aim: Signal<Aim | null>;
  /** This device's player is aiming, and may let go. */
  active: boolean;
  /** The moment of release can change a flick. */
  timingCounts: boolean;
  /** And this player times it. */
  timed: boolean;
  /** The server's suggestion, if a flick is on offer. */
  suggested: Flick | undefined;
  /** Starts from `flick`, or else from the suggestion. */
  begin(flick?: Omit<Aim, "seat" | "steadiness">): void;
  /** What this device last let go of. */
  last: Aim | undefined;
  adjust(change: Partial<Pick<Aim, "direction" | "strength">>): void;
  pointAt(point: Point): void;
  switchSide(): void;
  cancel(): void;
  /** `ms` is the page's clock at the release. */
  release(ms: number): void;
}

export function useAiming({ view, offers, busy, act, scenario }: Props, scene: TableScene | undefined): Aiming {
  const aim = useSignal<Aim | null>(null);
  const last = useRef<Aim | undefined>(undefined);
  // The table is busy for a moment when the other seat changes hands, which mustn't end a drag.
  const offered = useRef<Props["offers"][number] | undefined>(undefined);
  if (!busy || aim.value?.steadiness !== null) offered.current = offers.find(({ action }) => action.type === "flick");
  const offer = offered.current;
  const suggested = offer?.action as Flick | undefined;
  const held = () => (offer && aim.peek()?.steadiness === null ? aim.peek() : null);
  const within = (field: "direction" | "strength", value: number) => {
    const { low, high } = offer?.ranges[field] ?? { low: value, high: value };
    return MathUtils.clamp(Math.round(value * 100) / 100, low, high);
  };
  const hold = (next: Aim) => {
    const [direction, strength] = [within("direction", next.direction), within("strength", next.strength)];
    aim.value = { ...next, direction, strength };
    void scene?.setBomb(next.seat, aim.value);
  };

  const cancel = () => {
    if (!held()) return;
    aim.value = null;
    void scene?.cancelAim();
  };
  const counts = timingCounts(view.hand) && !scenario?.points.includes("untimed");
  const timed = counts && !autoTiming.value;

  return {
    aim,
    timingCounts: counts,
    timed,
    active: aim.value?.steadiness === null && offer !== undefined,
    suggested,
    last: last.current,
    begin(flick = suggested) {
      if (!flick || !suggested || aim.peek()) return;
      const { side, direction, strength } = flick;
      hold({ seat: view.seat, side, direction, strength, steadiness: null });
      void scene?.camera.behind(view.seat, Boolean(scenario));
    },
    adjust(change) {
      const now = held();
      if (now) hold({ ...now, ...change });
    },
    pointAt(point) {
      const now = held();
      if (now) hold({ ...now, direction: directionTo(view, now, point) });
    },
    switchSide() {
      const now = held();
      if (!now) return;
      const moved: Aim = { ...now, side: now.side === "left" ? "right" : "left" };
      const target = targetOf(view, now);
      hold({ ...moved, direction: target ? directionTo(view, moved, target.point) : -now.direction });
    },
    cancel,
    async release(ms) {
      const now = held();
      if (!now) return;
      const steadiness = timed ? Math.round(steadinessAt(ms) * 100) / 100 : view.hand.practised;
      const released = { ...now, steadiness };
      aim.value = last.current = released;
      const { side, direction, strength } = now;
      const accepted = await act({ type: "flick", side, direction, strength, steadiness });
      if (accepted || aim.peek() !== released) return;
      aim.value = now;
      // A lesson has said that this is no time for a bomb.
      if (scenario) cancel();
    },
  };
}
