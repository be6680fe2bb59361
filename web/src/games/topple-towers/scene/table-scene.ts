// The 3D table, and what it holds between events.
import { BoxGeometry, Group, Mesh, MeshBasicMaterial, Vector3 } from "three";
import type { Flick, GameView } from "../../../generated/topple-towers";
import { DIE_SIZE, faceUp, type Stage } from "../../../stage";
import { bearing, campOf, dieAt, SEATS } from "../geometry";
import { Camera } from "./camera";
import { Dice, type Rest, restOf } from "./dice";
import { Layout } from "./layout";
import { makeMat } from "./mat";

export const BOMB_FACE = 1;
const GHOST = DIE_SIZE * 0.92;
// Seconds, for what a player's own aiming moves. An event's animation gives its own times.
const SET_BOMB = 0.4;
const CANCEL_AIM = 0.6;

export class TableScene {
  readonly layout: Layout;
  readonly dice: Dice;
  readonly camera: Camera;
  /** The die that is out of its pool to be flicked. */
  bomb: { mesh: Mesh; seat: number; side: Flick["side"]; rest: Rest; placed: Promise<unknown> } | null = null;
  /** Faint dice where the towers have yet to rise. They show a newcomer the goal. */
  private readonly ghosts = new Group();
  private readonly ghostShape = new BoxGeometry(GHOST, GHOST, GHOST);
  private readonly ghostPaint = new MeshBasicMaterial({
    color: 0xffeccb,
    transparent: true,
    opacity: 0.1,
    depthWrite: false,
  });

  constructor(
    readonly stage: Stage,
    private view: GameView,
    buttons: boolean,
  ) {
    this.layout = new Layout(view);
    this.dice = new Dice(stage, this.layout);
    this.camera = new Camera(stage, this.layout, buttons);
    stage.room.table.position.z = -0.04;
    stage.room.light(new Vector3(), Math.hypot(this.layout.halfWidth, this.layout.halfLength) + 2);
    stage.scene.add(makeMat(this.layout, stage.anisotropy), this.dice, this.ghosts);
  }

  draw(view: GameView): void {
    this.view = view;
    this.bomb = null;
    this.dice.draw(view);
    this.ghosts.clear().visible = true;
    for (const { towers, ground } of SEATS.map((seat) => campOf(view, seat))) {
      for (const [site, point] of ground.sites.entries()) {
        const tower = towers[site] ?? [];
        const top = tower.map(restOf).at(-1);
        for (let level = tower.length; level < view.height; level++) {
          const ghost = new Mesh(this.ghostShape, this.ghostPaint);
          ghost.position.copy(dieAt(top ? [top.position.x, top.position.y] : point, level));
          if (top) ghost.quaternion.copy(top.rotation);
          this.ghosts.add(ghost);
        }
      }
    }
  }

  /** Sets a die at one end of a row, square to its direction, and clears the table for it. */
  setBomb(seat: number, { side, direction }: Pick<Flick, "side" | "direction">, seconds = SET_BOMB): Promise<unknown> {
    const rotation = faceUp(BOMB_FACE, bearing(seat, direction));
    if (this.bomb?.side === side) {
      // It may still be on its way, so turn its goal too.
      this.bomb.mesh.quaternion.copy(this.bomb.rest.rotation.copy(rotation));
      this.stage.invalidate();
      return this.bomb.placed;
    }
    const mesh = this.bomb?.mesh ?? this.dice.take(seat);
    const rest = { position: dieAt(campOf(this.view, seat).ground[side]), rotation };
    const placed = Promise.all([this.dice.hop(mesh, rest, seconds, 4), this.dice.sink(true, 0.75 * seconds)]);
    this.bomb = { mesh, seat, side, rest, placed };
    this.ghosts.visible = false;
    return placed;
  }

  /** Puts the bomb back in its pool, and raises the pools. */
  async takeBombBack(seconds: number): Promise<void> {
    const { bomb } = this;
    this.bomb = null;
    await Promise.all([
      this.dice.sink(false, (2 / 3) * seconds),
      bomb && this.dice.giveBack(bomb.mesh, bomb.seat, seconds),
    ]);
  }

  /** Puts back a bomb that wasn't flicked. */
  cancelAim(): Promise<unknown> {
    this.ghosts.visible = true;
    return Promise.all([this.takeBombBack(0.75 * CANCEL_AIM), this.camera.overview(CANCEL_AIM)]);
  }
}
