/** A button over each die that may be picked, and a label under each place in a tray. */
import { useRef } from "preact/hooks";
import { classes, Icon, message, play, say } from "../../../shell/kit";
import type { Stage } from "../../../stage";
import { DIE_ROOM, holds, type Layout, slotIn } from "../scene/layout";
import { keepFocus, type Overlay } from "../scene/projection";
import type { Scene } from "../scene/scene";
import type { Spot } from "../scene/spots";
import { ABSENT, type Dice, type Props, type Seat, STANCES, UNKNOWN, valueIn } from "../types";
import type { Choosing } from "./draft";
import { pointAt, stillToTap } from "./pointing";
import "./dice.css";

const DRAG_PX = 8;
const CARRY_HEIGHT = 1.2;

interface DiceProps {
  table: Props;
  stage: Stage;
  scene: Scene;
  layout: Layout;
  near: Seat;
  spots: Spot[];
  /** The near seat's dice that are spare in its Block, or would be against the Attack being shown. */
  spare: Dice;
  overlay: Overlay;
  /** Null while there is nothing to choose. */
  choosing: Choosing | null;
}

function describe({ die, value, space }: Spot): string {
  const state = value === ABSENT ? "discarded" : value === UNKNOWN ? "unknown" : "showing";
  const described = say("page-throwdown-die", { sides: die, state, value });
  return space
    ? say("page-throwdown-die-placed", { die: described, space: message(`page-throwdown-played-${space}`) })
    : described;
}

const labelOf = ({ die }: Spot) => say("throwdown-dice-1", { a: die });

/** A die keeps its name on the card. */
function Tag({ spot, spare, overlay }: { spot: Spot; spare: boolean; overlay: Overlay }) {
  const below = { x: spot.x, y: spot.y - 0.42 * DIE_ROOM * spot.scale, width: 3, height: 0.8 };
  return (
    <span class={classes("duel-tag", spare && "spare")} style={overlay(below, spot.z)} aria-hidden="true">
      <span>{labelOf(spot)}</span>
    </span>
  );
}

export function DiceControls(props: DiceProps) {
  const { table, spots, choosing, layout, near, overlay } = props;
  const { dice, seen } = table.view;
  return (
    <>
      {[near ? 0 : 1, near].map((seat) => (
        <ul
          class="duel-hand"
          key={seat}
          aria-label={say("page-throwdown-hand", { name: table.seats[seat]?.name ?? "" })}
        >
          {spots
            .filter((spot) => spot.seat === seat)
            .map((spot, index) => {
              const pickable = choosing?.draft?.seat === seat && choosing.pickable.includes(spot.die);
              const { tray } = seat === near ? layout.near : layout.far;
              const label = { x: slotIn(tray, index, dice.length).x, y: tray.y - 1.38, width: 3, height: 0.8 };
              const known =
                table.rules.rerolls === "secret" && seat === table.viewSeat && valueIn(seen ?? [], spot.die) > 0;
              const spare = seat === near && props.spare.includes(spot.die);
              return (
                <li key={spot.die} data-seat={seat} data-die={spot.die} data-value={spot.value}>
                  {pickable && choosing ? (
                    <DieButton {...props} choosing={choosing} spot={spot} shortcut={String(index + 1)} />
                  ) : (
                    <span class="sr-only">{describe(spot)}</span>
                  )}
                  <span
                    class={classes("duel-label", spot.value === ABSENT && "lost", spare && "spare")}
                    style={overlay(label, 0.2)}
                    aria-hidden="true"
                  >
                    {pickable && <span class="shortcut">{index + 1}</span>}
                    {spare ? say("page-throwdown-die-spare") : labelOf(spot)}
                    {spot.rolling ? <Icon name="again" /> : known && spot.value > 0 && <Icon name="eye" />}
                  </span>
                  {spot.space && <Tag spot={spot} spare={spare} overlay={overlay} />}
                </li>
              );
            })}
        </ul>
      ))}
    </>
  );
}

function DieButton(props: DiceProps & { choosing: Choosing; spot: Spot; shortcut: string }) {
  const { stage, scene, layout, choosing, spot } = props;
  const { phase } = props.table.view;
  const press = useRef<{ x: number; y: number; dragged: boolean } | null>(null);
  const size = DIE_ROOM * (spot.space ? spot.scale : phase === "play" ? 1.12 : 0.98);

  const pointed = stillToTap(props.table, choosing.draft).includes(pointAt(spot.die, spot.seat, props.table.viewSeat));

  const follow = (event: PointerEvent) => {
    const start = press.current;
    if (!start || phase !== "play" || !event.buttons) return;
    start.dragged ||= Math.hypot(event.clientX - start.x, event.clientY - start.y) > DRAG_PX;
    const point = start.dragged && stage.rig.ground(event, CARRY_HEIGHT + 1);
    if (point) scene.movingDie(spot)?.carry(point.setZ(CARRY_HEIGHT));
  };
  const drop = (event: PointerEvent) => {
    if (!press.current?.dragged) return;
    scene.movingDie(spot)?.putBack();
    const point = event.type === "pointerup" ? stage.rig.ground(event) : null;
    const stance = point && STANCES.find((each) => holds(layout.near.spaces[each], point));
    if (stance) choosing.place(stance, spot.die);
    else if (point && spot.picked) choosing.toggle(spot.die);
  };
  return (
    <button
      type="button"
      class={classes(
        "duel-die",
        phase !== "play" && "asked",
        spot.space && phase === "play" && "placed",
        pointed && "pointed",
      )}
      style={props.overlay({ x: spot.x, y: spot.y, width: size, height: size * 1.06 }, spot.z + 1)}
      aria-label={describe(spot)}
      aria-pressed={spot.picked}
      aria-keyshortcuts={props.shortcut}
      onMouseDown={keepFocus}
      onPointerDown={(event) => {
        press.current = { x: event.clientX, y: event.clientY, dragged: false };
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={follow}
      onPointerUp={drop}
      onPointerCancel={drop}
      onClick={(event) => {
        // A drag ends with a click too. A key's click has no detail.
        if (event.detail && press.current?.dragged) return;
        play("clack", { volume: 0.5 });
        choosing.toggle(spot.die);
      }}
    >
      {phase !== "play" && spot.picked && <Icon name={phase === "strike" ? "close" : "check"} />}
    </button>
  );
}
