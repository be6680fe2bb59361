import { Color, MathUtils, Vector3 } from "three";
import type { Forecast } from "../controls/aiming";
import { middleOfPiece, type Piece } from "../pieces";
import { BRICK } from "../squares";
import type { Square } from "../types";
import type { Battlefield } from "./battlefield";
import { Instance } from "./instances";
import { LitSquares } from "./lit-squares";
import { ghostOf, type Shape, shapes } from "./models/shapes";

const TONES = { chosen: "#ffe27a", plain: "#ffffff", harm: "#ff5340", help: "#6dffb0" };
export type Tone = keyof typeof TONES;

const FLASHES = { harm: new Color(2.6, 0.35, 0.25), help: new Color(0.7, 2.4, 1.1) };
const BEAD_GAP = 1.3;
const HOOPS = 5;
/** How wide a ring's line is, in centimetres. On a phone that shows the whole field, it is still three pixels. */
const RING_LINE = 0.75;

/** Draws previews over the field. Each drawing starts with `clear`. */
export class Marks {
  private readonly squares: LitSquares;

  constructor(private readonly battlefield: Battlefield) {
    this.squares = new LitSquares(battlefield.stage);
  }

  clear(lit: readonly Square[] = []): void {
    this.squares.light(lit);
    this.battlefield.marks.clear();
    this.battlefield.flash([], FLASHES.harm);
    this.battlefield.stage.invalidate();
  }

  /** A tower that hides one of these points turns to glass. It outlasts `clear`, so that no move makes it blink. */
  keepInSight(points: Vector3[]): void {
    this.battlefield.keptInSight = points;
  }

  ring(at: Vector3, tone: Tone, radius = 1.6): void {
    // In steps, since each proportion is a shape of its own, and a draw call.
    const share = 2 ** (Math.round(2 * Math.log2(Math.min(RING_LINE / radius, 0.35))) / 2);
    this.lay(shapes.band(1 - share), at, tone, radius);
  }

  /** A filled circle, with its radius in bricks. */
  zone(at: Vector3, tone: Tone, bricks: number): void {
    this.lay(shapes.disc(), at, tone, bricks * BRICK);
    this.ring(at, tone, bricks * BRICK);
  }

  round(piece: Piece, tone: Tone): void {
    const { x, y } = piece.box.getSize(new Vector3());
    this.ring(middleOfPiece(piece), tone, Math.max(2.2, Math.hypot(x, y) / 2 + RING_LINE));
  }

  /** Tints what would be harmed or helped, and rings all but its bricks. */
  affect(pieces: Piece[], tone: "harm" | "help"): void {
    const ids = pieces.map(({ id }) => id);
    this.battlefield.flash(ids, FLASHES[tone]);
    for (const piece of pieces) if (!["wall", "debris", "radioactive"].includes(piece.kind)) this.round(piece, tone);
  }

  ghost(shape: Shape, at: Vector3, yaw: number, tint = "white"): void {
    this.battlefield.marks.add(new Instance(ghostOf(shape), at, tint).turned(yaw));
  }

  /** A dotted line, which rises by `lift` on its way. */
  trail(from: Vector3, to: Vector3, tone: Tone, lift = 0): void {
    const beads = Math.ceil(from.distanceTo(to) + lift);
    for (let bead = 1; bead < beads; bead++) {
      const t = bead / beads;
      this.bead(
        from
          .clone()
          .lerp(to, t)
          .setZ(0.55 + 4 * lift * t * (1 - t)),
        tone,
        0.2,
      );
    }
  }

  /** The arc, hoops that widen with its scatter, and a dot where each of a spread of shots would come down. */
  aim({ gun, aim, flight, spread, target }: Forecast): void {
    const { battlefield } = this;
    battlefield.point(gun.id, aim);
    let [flown, hoops] = [0, 1];
    for (let along = 0; along < flight.distance; ) {
      const [here, ahead] = [flight.at(along), flight.at(along + 0.1)];
      along += (0.1 * BEAD_GAP) / here.distanceTo(ahead);
      flown += BEAD_GAP;
      this.bead(here, "chosen", 0.24);
      battlefield.marks.add(
        new Instance(shapes.dot(), here.clone().setZ(battlefield.floorAt(here)), "#20160c").sized(0.14),
      );
      if (along < (hoops * flight.distance) / (HOOPS + 0.5)) continue;
      hoops++;
      const hoop = new Instance(shapes.hoop(), here, TONES.chosen).sized(
        0.3 + flown * Math.tan(MathUtils.degToRad(gun.scatter)),
      );
      hoop.lookAt(ahead);
      battlefield.marks.add(hoop);
    }
    for (const { end, hit } of spread) {
      if (hit) this.bead(end, hit === target ? "harm" : "plain", 0.2);
      else if (end.z > 0) this.lay(shapes.dot(), end, "plain", 0.26);
    }
    this.bead(flight.end, "chosen", 0.5);
    if (target) this.round(target, "harm");
    else this.ring(flight.end, "chosen");
  }

  private bead(at: Vector3, tone: Tone, radius: number): void {
    this.battlefield.marks.add(new Instance(shapes.bead(), at, TONES[tone]).sized(radius));
  }

  private lay(shape: Shape, at: Vector3, tone: Tone, radius: number): void {
    // A wide mark may reach the river, so it floats just above the water's level.
    const z = radius > 2.5 ? 0.46 : this.battlefield.floorAt(at) + 0.02;
    this.battlefield.marks.add(new Instance(shape, at.clone().setZ(z), TONES[tone]).sized(radius));
  }
}
