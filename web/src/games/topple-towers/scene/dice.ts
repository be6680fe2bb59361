// Every die on the table: in a pool, on a tower, or on its way between them.
import { Group, type Material, type Mesh, Quaternion, Vector3 } from "three";
import type { Die, GameView } from "../../../generated/topple-towers";
import { DIE_SIZE, faceUp, makeDie, type Stage } from "../../../stage";
import { campOf, SEATS } from "../geometry";
import type { Layout } from "./layout";

const COLOURS = ["#d8382a", "#2c74dd"] as const;

export interface Rest {
  position: Vector3;
  rotation: Quaternion;
}

/** A place on a tower. */
interface Place {
  seat: number;
  site: number;
  level: number;
}

export interface StandingDie {
  mesh: Mesh;
  face: number;
}

const keyOf = ({ seat, site, level }: Place) => [seat, site, level].join();

export function restOf({ face, pose }: Die): Rest {
  const rotation = new Quaternion().fromArray(pose[1] ?? [0, 0, 0, 1]).multiply(faceUp(face));
  return { position: new Vector3(...pose[0]), rotation };
}

/** Towers are seen from the side, which the lamp overhead leaves dim. Pools are dimmer, so that towers stand out. */
function finishes(colour: string): { inPlay: Material; inPool: Material } {
  const inPlay = makeDie(colour).material;
  inPlay.emissiveMap = inPlay.map;
  inPlay.emissive.set(0x707070);
  const inPool = inPlay.clone();
  inPool.color.set(0xa8a8a8);
  inPool.emissive.set(0x303030);
  return { inPlay, inPool };
}

function put(mesh: Mesh, { position, rotation }: Rest): void {
  mesh.position.copy(position);
  mesh.quaternion.copy(rotation);
  mesh.visible = true;
}

export class Dice extends Group {
  private readonly standing = new Map<string, StandingDie>();
  private readonly finishes = [finishes(COLOURS[0]), finishes(COLOURS[1])] as const;
  private readonly owned: Mesh[][];
  private pools: Mesh[][] = [[], []];
  private sunk = 0;
  private sinkGoal = 0;
  /** The latest move of each die that is in the air. An earlier one gives way to it. */
  private readonly moves = new Map<Mesh, Rest>();

  constructor(
    private readonly stage: Stage,
    private readonly layout: Layout,
  ) {
    super();
    this.owned = COLOURS.map((colour) => Array.from({ length: layout.dice }, () => makeDie(colour)));
    this.add(...this.owned.flat());
  }

  /** Puts every die where a view has it, at once. */
  draw(view: GameView): void {
    this.standing.clear();
    this.moves.clear();
    this.sunk = this.sinkGoal = 0;
    this.pools = [[], []];
    for (const seat of SEATS) {
      for (const mesh of this.owned[seat] ?? []) this.addToPool(mesh, seat);
      for (const [site, tower] of campOf(view, seat).towers.entries()) {
        for (const [level, die] of tower.entries()) {
          const mesh = this.take(seat);
          put(mesh, restOf(die));
          this.stand({ seat, site, level }, { mesh, face: die.face });
        }
      }
      for (const [slot, mesh] of this.pool(seat).entries()) put(mesh, this.poolRest(seat, slot));
    }
    this.stage.invalidate();
  }

  /** The last die of a pool. An animation that was overtaken may find it empty, and gets a die that nobody sees. */
  take(seat: number): Mesh {
    const mesh = this.pool(seat).pop() ?? makeDie(COLOURS[0]);
    mesh.material = this.finishes[seat ? 1 : 0].inPlay;
    return mesh;
  }

  stand(place: Place, die: StandingDie): void {
    this.standing.set(keyOf(place), die);
  }

  standingAt(place: Place): StandingDie | undefined {
    return this.standing.get(keyOf(place));
  }

  /** Sends a fallen die back to its pool. */
  async giveBackFrom(place: Place, seconds: number): Promise<void> {
    const die = this.standingAt(place);
    this.standing.delete(keyOf(place));
    if (die) await this.giveBack(die.mesh, place.seat, seconds);
  }

  /** Sends a die back to its pool. */
  giveBack(mesh: Mesh, seat: number, seconds: number): Promise<void> {
    const slot = this.addToPool(mesh, seat);
    return this.hop(mesh, this.poolRest(seat, slot), seconds, 7);
  }

  /** Carries a die over an arc `lift` high. */
  async hop(mesh: Mesh, to: Rest, seconds: number, lift: number): Promise<void> {
    const [position, rotation] = [mesh.position.clone(), mesh.quaternion.clone()];
    this.moves.set(mesh, to);
    mesh.visible = true;
    await this.stage.tween(seconds, (t) => {
      if (this.moves.get(mesh) !== to) return;
      mesh.position.lerpVectors(position, to.position, t);
      mesh.position.z += lift * Math.sin(Math.PI * t);
      mesh.quaternion.slerpQuaternions(rotation, to.rotation, t);
    });
    if (this.moves.get(mesh) === to) this.moves.delete(mesh);
  }

  /** Lowers the pools into the table, out of a bomb's way, or raises them again. */
  sink(down: boolean, seconds: number): Promise<void> {
    const [from, goal] = [this.sunk, Number(down)];
    this.sinkGoal = goal;
    return this.stage.tween(from === goal ? 0 : seconds, (t) => {
      if (this.sinkGoal !== goal) return;
      this.sunk = from + (goal - from) * t;
      for (const mesh of this.pools.flat()) {
        if (this.moves.has(mesh)) continue;
        mesh.position.z = DIE_SIZE * (0.5 - this.sunk);
        mesh.visible = this.sunk < 1;
      }
    });
  }

  /** Gives the die's slot. */
  private addToPool(mesh: Mesh, seat: number): number {
    mesh.material = this.finishes[seat ? 1 : 0].inPool;
    return this.pool(seat).push(mesh) - 1;
  }

  private pool(seat: number): Mesh[] {
    return this.pools[seat] ?? [];
  }

  /** A slot always shows the same face, so that drawing a view never makes a die jump. */
  private poolRest(seat: number, slot: number): Rest {
    const face = ((slot * slot + 3 * slot + (slot >> 1) + seat) % 6) + 1;
    return { position: this.layout.pool(seat, slot), rotation: faceUp(face, 0.07 * Math.sin(slot * 7 + seat)) };
  }
}
