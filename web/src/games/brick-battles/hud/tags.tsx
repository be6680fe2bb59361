// Which tags float over the field. All that they say is also in the prompt, the tray or the scoreboard.
import type { ComponentChildren } from "preact";
import type { Vector3 } from "three";
import { DieFace } from "../../../shell/kit/die-face";
import { Icon } from "../../../shell/kit/icon";
import { say } from "../../../shell/kit/say";
import type { Choice } from "../controls/choice";
import { handleOf, stopsInReach } from "../controls/pointing";
import { ICONS, ITEM_ICONS } from "../icons";
import { above, type Piece, pieceById, piecesById, piecesIn, raiderAgainst, towerId } from "../pieces";
import { centreOf, middleOf } from "../squares";
import type { GameView } from "../types";
import { percent } from "./prompt-text";

export interface Tag {
  /** The id of its piece, if it has one. A press on the tag is a press on that. */
  id: string;
  at: Vector3;
  look: string;
  content: ComponentChildren;
  /** By default a tag goes when its piece is out of the picture. Otherwise it waits at the edge, or shows only there. */
  edge?: "too" | "only";
  /** In a crowd it is left out, since it would hide more than it tells. */
  spare?: boolean;
}

const over = (piece: Piece, look: string, content: ComponentChildren, edge?: Tag["edge"]): Tag => ({
  id: piece.id,
  at: above(piece),
  look,
  content,
  edge,
});

function numbered(piece: Piece, look = "", edge?: Tag["edge"]): Tag {
  const content = (
    <>
      {piece.kind === "power-plant" ? <Icon path={ICONS.plant} /> : piece.number}
      {piece.item === "shield" && <Icon path={ITEM_ICONS.shield} />}
    </>
  );
  return { ...over(piece, `side-${piece.side} ${look}`, content, edge), spare: !look };
}

const bulb = (at: Vector3): Tag => ({ id: "hint", at, look: "hint", content: <Icon name="hint" />, edge: "too" });

/** A hinted shot may land short and roll in, so the odds of a direct hit would belie it. */
function choiceTags({ spot, forecast }: Choice, view: GameView, hinted: boolean, points: string[]): Tag[] {
  if (hinted && spot) return [bulb(handleOf(spot, view).setZ(5))];
  if (hinted && forecast) return [bulb(forecast.flight.end)];
  if (!forecast?.target) return [];
  const pointedAt = points.includes(forecast.target.id);
  const odds = (
    <>
      {pointedAt ? <Icon path={ICONS.arrow} /> : <Icon name="target" />} {percent(forecast.chance)}
      {forecast.target.item === "shield" && <Icon path={ITEM_ICONS.shield} />}
    </>
  );
  return [over(forecast.target, pointedAt ? "odds lesson" : "odds", odds, "too")];
}

/** The things among which a task chooses, other than squares. */
function taskTags({ task }: Choice, view: GameView, side: number): Tag[] {
  if (!task) return [];
  const { action } = task.offer;
  const placing =
    action.type === "place-power-up" &&
    view.to_place.find(({ seat, piece }) => seat % 2 === side && piece === action.item);
  const plate = placing && view.field.camps[side]?.plates[(placing.plate ?? 0) - 1];
  if (placing && plate)
    return [
      { id: "die", at: middleOf(plate, 1), look: "die", content: <DieFace class="bb-die" face={placing.plate ?? 0} /> },
    ];
  const marked = task.spots.flatMap(({ action, at, unwise }) =>
    "target" in action && !unwise
      ? [
          {
            id: action.target,
            at: centreOf(at, 4),
            look: "item",
            content: <Icon path={task.icon} />,
            edge: "too" as const,
          },
        ]
      : [],
  );
  const stops = stopsInReach(task, view).map((piece) =>
    over(piece, "item", <Icon path={piece.item ? ITEM_ICONS[piece.item] : ICONS.turret} />),
  );
  return [...marked, ...stops];
}

/** From afar, only a wall's ghost can be told from the others. */
function placementTags({ placements = [] }: Choice): Tag[] {
  return placements.flatMap((action) => {
    if (action.type === "place-wall") return [];
    const content = <Icon path={action.type === "place-turret" ? ICONS.turret : ITEM_ICONS[action.item]} />;
    return { id: `${action.type} ${action.at}`, at: centreOf(action.at, 4), look: "item", content };
  });
}

/** Arrows at what a lesson points to: pieces by their ids, and squares as "x,y". */
function lessonTags(view: GameView, points: string[]): Tag[] {
  return points.flatMap((point) => {
    const [x, y] = point.split(",").map(Number);
    const piece = pieceById(view, point);
    const wall = view.board.walls.find(({ id }) => id === point);
    const square = x !== undefined && y !== undefined && centreOf([x, y]);
    const at = piece ? above(piece) : wall ? middleOf(wall.area, 4) : square;
    return at ? [{ id: point, at, look: "lesson", content: <Icon path={ICONS.arrow} />, edge: "too" as const }] : [];
  });
}

/** The most important come first, and no piece has two. `side` is the one that chooses, and a `hinted` choice is marked. */
export function tagsFor(view: GameView, side: number, choice: Choice, hinted: boolean, points: string[] = []): Tag[] {
  const { task, aimer } = choice;
  const giving = task?.offer.action.type === "give";
  const able = task?.spots.flatMap(({ action, unwise }) => ("figure" in action && !unwise ? action.figure : []));
  const waiting = aimer ? [] : piecesById(view, giving ? able : view.yet_to_move);
  const enemies = piecesIn(view).filter((piece) => piece.kind === "figure" && piece.side !== side);
  const raider = task && raiderAgainst(view, side);
  const { may_climb, run } = view.teams[side] ?? {};
  const climbing = view.phase === "movement" && view.side === side && may_climb && run;
  const tags: Tag[] = [
    ...choiceTags(choice, view, hinted, points),
    ...lessonTags(view, points),
    ...waiting.filter(({ id }) => id === task?.owner).map((piece) => numbered(piece, "chosen")),
    ...(raider ? [over(raider, "raider", <Icon name="warning" />, "too")] : []),
    ...taskTags(choice, view, side),
    ...placementTags(choice),
    ...waiting.map((piece) => numbered(piece, giving ? "able" : "")),
    ...(aimer?.targets.map((piece) => numbered(piece, "", "too")) ?? []),
    ...(task ? enemies.map((piece) => numbered(piece, "", "only")) : []),
    ...piecesById(view, climbing ? [towerId(1 - side)] : []).map((tower) =>
      over(tower, "words", say("page-brick-battles-tag-tower", { count: run?.bricks ?? 0 }), "too"),
    ),
  ];
  return tags.filter(({ id }, place) => tags.findIndex((other) => other.id === id) === place);
}
