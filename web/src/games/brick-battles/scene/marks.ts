import { Color, MathUtils, Vector3 } from "three";
import { ghostOf, type Shape, shapes } from "../models/shapes";
import type { Forecast } from "../play/aiming";
import { BRICK } from "../squares";
import { middleOfThing, type Thing } from "../things";
import type { Square } from "../types";
import type { Diorama } from "./diorama";
import { LitSquares } from "./lit-squares";
import { Piece } from "./pieces";

export const TONES = { chosen: "#ffe27a", plain: "#ffffff", harm: "#ff5340", help: "#6dffb0" };
export type Tone = keyof typeof TONES;

const FLASHES = { harm: new Color(2.6, 0.35, 0.25), help: new Color(0.7, 2.4, 1.1) };
const BEAD_GAP = 1.3;
const HOOPS = 5;

/** Draws previews over the field. Each drawing starts with `clear`. */
export class Marks {
  private readonly squares: LitSquares;

  constructor(private readonly diorama: Diorama) {
    this.squares = new LitSquares(diorama.stage);
  }

  clear(lit: readonly Square[] = []): void {
    this.squares.light(lit);
    this.diorama.marks.clear();
    this.diorama.flash([], FLASHES.harm);
    this.diorama.stage.invalidate();
  }

  /** A tower that hides one of these points turns to glass. It outlasts `clear`, so that no move makes it blink. */
  keepInSight(points: Vector3[]): void {
    this.diorama.wanted = points;
  }

  ring(at: Vector3, tone: Tone, radius = 1.6): void {
    this.lay(radius > 2.5 ? shapes.circle() : shapes.ring(24), at, tone, radius);
  }

  /** A filled circle, with its radius in bricks. */
  zone(at: Vector3, tone: Tone, bricks: number): void {
    this.lay(shapes.disc(), at, tone, bricks * BRICK);
    this.lay(shapes.circle(), at, tone, bricks * BRICK);
  }

  round(thing: Thing, tone: Tone): void {
    const { x, y } = thing.box.getSize(new Vector3());
    this.ring(middleOfThing(thing), tone, Math.max(1.75, Math.hypot(x, y) / 2 + 0.4));
  }

  /** Tints what would be harmed or helped, and rings all but its bricks. */
  affect(things: Thing[], tone: "harm" | "help"): void {
    const ids = things.map(({ id }) => id);
    this.diorama.flash(ids, FLASHES[tone]);
    for (const thing of things) if (!["wall", "debris", "radioactive"].includes(thing.kind)) this.round(thing, tone);
  }

  ghost(shape: Shape, at: Vector3, yaw: number, tint = "white"): void {
    this.diorama.marks.add(new Piece(ghostOf(shape), at, tint).turned(yaw));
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
    const { diorama } = this;
    diorama.point(gun.id, aim);
    let [flown, hoops] = [0, 1];
    for (let along = 0; along < flight.distance; ) {
      const [here, ahead] = [flight.at(along), flight.at(along + 0.1)];
      along += (0.1 * BEAD_GAP) / here.distanceTo(ahead);
      flown += BEAD_GAP;
      this.bead(here, "chosen", 0.24);
      diorama.marks.add(new Piece(shapes.dot(), here.clone().setZ(diorama.floorAt(here)), "#20160c").sized(0.14));
      if (along < (hoops * flight.distance) / (HOOPS + 0.5)) continue;
      hoops++;
      const hoop = new Piece(shapes.hoop(), here, TONES.chosen).sized(
        0.3 + flown * Math.tan(MathUtils.degToRad(gun.scatter)),
      );
      hoop.lookAt(ahead);
      diorama.marks.add(hoop);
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
    this.diorama.marks.add(new Piece(shapes.bead(), at, TONES[tone]).sized(radius));
  }

  private lay(shape: Shape, at: Vector3, tone: Tone, radius: number): void {
    // A wide mark may reach the river, so it floats just above the water's level.
    const z = radius > 2.5 ? 0.46 : this.diorama.floorAt(at) + 0.02;
    this.diorama.marks.add(new Piece(shape, at.clone().setZ(z), TONES[tone]).sized(radius));
  }
}
