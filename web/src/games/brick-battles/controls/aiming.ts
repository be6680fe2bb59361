import { MathUtils, type Vector3 } from "three";
import { middleOfPiece, type Piece, piecesIn } from "../pieces";
import { least } from "../squares";
import type { GameOffer, GameView, Gun } from "../types";
import { type Aim, Ballistics, type Flight } from "./ballistics";

/** What an aim would do. `chance` is the share of shots that would first touch `target`. */
export interface Forecast {
  aim: Aim;
  gun: Gun;
  flight: Flight;
  spread: Flight[];
  target: Piece | null;
  chance: number;
  onField: boolean;
}

const ELEVATION_STEP = 0.5;
const ARCS_TRIED = 14;

/** Just above the middle, where a knock tips it over. */
const aimingPoint = (piece: Piece) => middleOfPiece(piece).setZ(MathUtils.lerp(piece.box.min.z, piece.box.max.z, 0.55));

/** Aims one gun, within the ranges on offer. */
export class Aimer {
  /** The enemy's figures and power plants, from left to right as the gun sees them. */
  readonly targets: Piece[];
  private readonly ballistics: Ballistics;

  constructor(
    view: GameView,
    readonly gun: Gun,
    private readonly ranges: GameOffer["ranges"],
  ) {
    this.ballistics = new Ballistics(view, gun);
    const across = (piece: Piece) => middleOfPiece(piece).x * (gun.side === 0 ? 1 : -1);
    this.targets = piecesIn(view)
      .filter(({ kind, side, solid }) => (kind === "figure" || kind === "power-plant") && solid && side !== gun.side)
      .sort((a, b) => across(a) - across(b));
  }

  range(field: keyof Aim): { low: number; high: number } {
    return this.ranges[field] ?? { low: 0, high: 1 };
  }

  /** The best arc onto a piece, or through a point: the likeliest to arrive, and to arrive hard. */
  solve(goal: Piece | Vector3): Aim {
    const piece = "box" in goal ? goal : null;
    const point = "box" in goal ? aimingPoint(goal) : goal;
    const { low, high } = this.range("elevation");
    const arcs = Array.from({ length: (high - low) / ELEVATION_STEP + 1 }, (_, i) =>
      this.ballistics.through(point, low + i * ELEVATION_STEP),
    );
    const possible = arcs.filter(({ power }) => power >= 0 && power <= 1);
    const stride = Math.ceil(possible.length / ARCS_TRIED);
    const worth = (aim: Aim) => {
      const arrives = (flight: Flight) => (piece ? flight.hit === piece : flight.end.distanceTo(point) < 4);
      const clear = arrives(this.ballistics.fly(aim)) ? 1 : 0.3;
      const force = (0.5 + aim.power) * Math.cos(MathUtils.degToRad(aim.elevation));
      return (1 + this.ballistics.scatter(aim).filter(arrives).length) * clear * force;
    };
    const tried = possible.filter((_, i) => i % stride === 0);
    // At close range even the least power is more than a flat arc needs, and yet that shot may hit.
    const flat = arcs[0] && arcs[0].power < 0 && { ...arcs[0], power: 0 };
    if (flat && piece && this.ballistics.fly(flat).hit === piece) tried.push(flat);
    const best = least(tried, (aim) => -worth(aim)) ?? least(arcs, ({ power }) => Math.abs(power - 0.5));
    return this.allowed(best ?? this.ballistics.through(point, low));
  }

  /** Changes one part of an aim. A new elevation brings the power that keeps the shot on its target, or its spot. */
  adjust(aim: Aim, field: keyof Aim, value: number, target: Piece | null): Aim {
    const changed = this.allowed({ ...aim, [field]: value });
    if (field !== "elevation") return changed;
    const spot = target ? aimingPoint(target) : this.ballistics.fly(aim).end;
    return this.allowed({ ...changed, power: this.ballistics.through(spot, changed.elevation).power });
  }

  forecast(aim: Aim, chosen: Piece | null): Forecast {
    const flight = this.ballistics.fly(aim);
    const spread = this.ballistics.scatter(aim);
    const hits = (piece: Piece | null) => spread.filter(({ hit }) => piece && hit === piece).length;
    const likeliest = least(this.targets, (piece) => -hits(piece)) ?? null;
    const target = chosen ?? (hits(likeliest) ? likeliest : null);
    const onField = this.ballistics.isOnField(flight.end);
    return { aim, gun: this.gun, flight, spread, target, chance: hits(target) / spread.length, onField };
  }

  private allowed(aim: Aim): Aim {
    const within = (field: keyof Aim, value: number) =>
      MathUtils.clamp(value, this.range(field).low, this.range(field).high);
    const { low } = this.range("heading");
    return {
      heading: within("heading", low + MathUtils.euclideanModulo(aim.heading - low, 360)),
      elevation: within("elevation", aim.elevation),
      power: within("power", aim.power),
    };
  }
}
