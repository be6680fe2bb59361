import { type Box3, type Color, Group, MathUtils, Mesh, Ray, Vector3 } from "three";
import { discard, type Stage } from "../../../stage";
import type { Aim } from "../controls/ballistics";
import { inPlay, towerId } from "../pieces";
import {
  BRICK,
  boxOver,
  centreOf,
  facing,
  isWater,
  middleOf,
  noise,
  rotationOf,
  squareAt,
  squaresOf,
  yawAlong,
} from "../squares";
import type { Brick, DefensiveWall, Figure, GameView, Pickup, PowerPlant, Turret } from "../types";
import { Batches, Instance } from "./instances";
import { ground, WATER_LEVEL } from "./models/ground";
import { GOLD, RADIATION, sideColours } from "./models/palette";
import { BASE_HEIGHT, scenery } from "./models/scenery";
import { PLASTIC, type Shape, shapes } from "./models/shapes";
import { TURRET_HEIGHT } from "./models/structures";

/** It turns to glass while it hides something. */
interface Building {
  bulk: Box3;
  parts: Instance[];
}

/** Every piece on the field, by id. `show` sets them to a view, and events move them between two views. */
export class Battlefield {
  /** What lives only for a preview, and only for an event. */
  readonly marks = new Group();
  readonly effects = new Group();
  /** Points that no tower or fixed wall may hide. */
  keptInSight: Vector3[] = [];
  /** The view leaves a winner at the foot of the tower that it climbed. */
  climber?: { id: string; top: Vector3 };
  private readonly board = new Group();
  private readonly instances = new Map<string, Instance>();
  private readonly aims = new Map<string, Aim>();
  private readonly towers: Building[] = [];
  private readonly fixedWalls: Building[] = [];
  private shown: GameView | null = null;
  private readonly inScene = new Group();
  private readonly stopDrawing: () => void;

  constructor(
    readonly stage: Stage,
    private readonly first: GameView,
  ) {
    const { field } = first;
    const batches = new Batches();
    const root = new Group().add(this.board, this.marks, this.effects);
    const verge = Object.assign(new Mesh(scenery(field).build(), PLASTIC), { castShadow: true, receiveShadow: true });
    stage.scene.add(this.inScene.add(ground(field, stage.anisotropy), verge, batches));
    this.stopDrawing = stage.onFrame(() => {
      this.fadeHidingBuildings();
      batches.copyFrom(root);
    });
    for (const area of field.fixed_walls) {
      const parts = squaresOf(area).map((at) => new Instance(shapes.fixedWall(field.fixed_wall_height), centreOf(at)));
      for (const part of parts) root.add(part);
      this.fixedWalls.push({ bulk: boxOver(area, field.fixed_wall_height), parts });
    }
    const middle = new Vector3(field.width, field.length, 0).multiplyScalar(BRICK / 2);
    stage.room.table.position.z = -BASE_HEIGHT;
    stage.room.light(middle, middle.length() + 7);
  }

  /** Leaves the stage free for another field. */
  close(): void {
    this.stopDrawing();
    discard(this.inScene);
  }

  instance(id: string): Instance | undefined {
    return this.instances.get(id);
  }

  /** Does nothing if that view is the last one shown, unless `afresh`: an event may have begun from it. */
  show(view: GameView, afresh = false): void {
    if (view === this.shown && !afresh) return;
    this.shown = view;
    this.board.clear();
    this.effects.clear();
    this.instances.clear();
    for (const side of [0, 1]) this.putTower(side);
    const { figures, bricks, defensive_walls, turrets, power_plants, pickups } = view.board;
    for (const brick of bricks) this.putBrick(brick);
    for (const wall of defensive_walls) this.putDefensiveWall(wall);
    for (const turret of turrets.filter(inPlay)) this.putTurret(turret);
    for (const plant of power_plants.filter(inPlay)) this.putPlant(plant);
    for (const pickup of pickups) this.putPickup(pickup);
    for (const figure of figures) this.putFigure(figure);
    if (view.phase === "over" && this.climber) this.instance(this.climber.id)?.position.copy(this.climber.top);
    this.stage.invalidate();
  }

  /** Tints these pieces, and no others. */
  flash(ids: readonly string[], colour: Color): void {
    for (const [id, instance] of this.instances) instance.flash = ids.includes(id) ? colour : null;
  }

  /** Points a gun's barrel, which stays so until it is pointed again. */
  point(gun: string, aim: Aim): void {
    this.aims.set(gun, aim);
    const [pitch, yaw] = [MathUtils.degToRad(-aim.elevation), MathUtils.degToRad(aim.heading)];
    this.instance(`${gun} barrel`)?.rotation.set(0, pitch, yaw, "ZYX");
  }

  putFigure({ id, side, rank, at, stance, holds }: Figure): Instance {
    const swimming = stance === "swimming";
    const figure = this.put(id, new Instance(shapes.figure(side, rank === "henchman", swimming), centreOf(at)));
    // A disc for the Knights and a diamond for the Vampires, as on their plates.
    const base = new Instance(shapes.ring(side === 0 ? 24 : 4), centreOf(at, swimming ? WATER_LEVEL + 0.03 : 0.06));
    base.tint.set(side === 0 ? "#ff6a55" : "#6ec1ff");
    this.put(`${id} base`, base.sized(side === 0 ? 1.15 : 1.5));
    const hip = swimming ? 0.4 : 1.4;
    if (holds) figure.add(new Instance(shapes.item(holds), new Vector3(0.45, 1.2, hip)).sized(0.8));
    if (holds === "shield")
      figure.add(new Instance(shapes.bubble(), new Vector3(0, 0, hip + 0.7), "#7ff5e6").sized(2.4));
    return figure.turned(facing(side));
  }

  putBrick({ id, length, pose, kind, side }: Brick): Instance {
    const hot = kind === "radioactive";
    const brick = this.put(
      id,
      new Instance((hot ? shapes.radioactive : shapes.brick)(length), new Vector3(...pose[0])),
    );
    brick.quaternion.copy(rotationOf(pose));
    if (hot) {
      const glow = new Instance(shapes.halo(), brick.position.clone().setZ(WATER_LEVEL + 0.02), RADIATION);
      this.put(`${id} base`, glow.sized(2 + length));
    } else {
      const { main, stone, dark } = sideColours(side ?? 0);
      const luck = noise([...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 997, 0));
      brick.tint.set(luck < 0.55 ? main : luck < 0.85 ? stone : dark).multiplyScalar(kind === "wall" ? 1 : 0.75);
    }
    return brick;
  }

  putDefensiveWall({ id, side, area }: DefensiveWall): Instance {
    const wall = new Instance(shapes.defensiveWall(side, ...this.first.sizes.defensive_wall), middleOf(area));
    return this.put(id, wall.turned(yawAlong(area)));
  }

  putTurret({ id, side, at, out }: Turret): Instance {
    const shape = out ? shapes.ruin(side, 2.4, 2.4) : shapes.turret(side, TURRET_HEIGHT);
    const turret = this.put(id, new Instance(shape, centreOf(at)).turned(facing(side)));
    if (!out) this.putBarrel(id, side, shapes.barrel(side), centreOf(at, TURRET_HEIGHT)).sized(0.8);
    return turret;
  }

  putPlant({ id, side, area, out }: PowerPlant): Instance {
    const { plant_inset, plant_height } = this.first.sizes;
    const [deep, wide] = [area.depth * BRICK - 2 * plant_inset, area.width * BRICK - 2 * plant_inset];
    const shape = out ? shapes.ruin(side, deep, wide) : shapes.powerPlant(side, deep, wide, plant_height);
    return this.put(id, new Instance(shape, middleOf(area)).turned(facing(side)));
  }

  putPickup({ id, item, at, only_for }: Pickup): Instance {
    const z = this.floorAt(centreOf(at));
    const tint = only_for === null ? GOLD : sideColours(only_for).main;
    const instance = this.put(id, new Instance(shapes.item(item), centreOf(at, z + 0.15)).turned(-Math.PI / 4));
    const pad = this.put(`${id} base`, new Instance(shapes.ring(6), centreOf(at, z), tint).sized(1.15));
    pad.add(new Instance(shapes.halo(), undefined, tint).sized(1.8));
    return instance;
  }

  /** The height at which a mark lies on the ground or the water there. */
  floorAt(point: Vector3): number {
    return isWater(this.first.field, squareAt(point)) ? WATER_LEVEL + 0.05 : 0.08;
  }

  /** Takes a piece away, with the marks and parts that belong to it. */
  remove(id: string, parts = ["", " base", " barrel"]): void {
    for (const part of parts) {
      this.instances.get(id + part)?.removeFromParent();
      this.instances.delete(id + part);
    }
  }

  private put(id: string, instance: Instance): Instance {
    this.remove(id);
    this.instances.set(id, instance);
    this.board.add(instance);
    return instance;
  }

  private putTower(side: number): void {
    const { camps, tower_height } = this.first.field;
    const { tower } = camps[side === 0 ? 0 : 1];
    const shape = shapes.tower(side, tower.depth * BRICK, tower.width * BRICK, tower_height);
    const parts = [this.put(towerId(side), new Instance(shape, middleOf(tower)).turned(facing(side)))];
    for (const { id, muzzle } of this.first.guns.filter((gun) => gun.kind === "launcher" && gun.side === side)) {
      const at = new Vector3(...muzzle);
      const mount = new Instance(shapes.launcherMount(side, at.z - tower_height), at.clone().setZ(tower_height));
      parts.push(this.put(id, mount), this.putBarrel(id, side, shapes.rocketRack(side), at));
    }
    this.towers[side] = { bulk: boxOver(tower, tower_height + 4), parts };
  }

  private fadeHidingBuildings(): void {
    const eye = this.stage.rig.camera.position;
    const sightLines = this.keptInSight.map((point) => new Ray(point, eye.clone().sub(point).normalize()));
    for (const { bulk, parts } of [...this.towers, ...this.fixedWalls]) {
      const hides = sightLines.some((line) => line.intersectsBox(bulk));
      for (const part of parts) part.glass = hides;
    }
  }

  private putBarrel(gun: string, side: number, shape: Shape, at: Vector3): Instance {
    const barrel = this.put(`${gun} barrel`, new Instance(shape, at));
    this.point(gun, this.aims.get(gun) ?? { heading: MathUtils.radToDeg(facing(side)), elevation: 20, power: 0 });
    return barrel;
  }
}
