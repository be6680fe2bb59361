/** The duelling table in 3D. It is told where everything belongs, and moves it there. */
import { AdditiveBlending, Group, Mesh, MeshBasicMaterial, RingGeometry, Vector3 } from "three";
import { play } from "../../../shell/kit";
import { discard, easeOut, type Stage } from "../../../stage";
import { type Dice, type Pair, SEATS, type Seat, type Stance } from "../types";
import { CardAndTray, TITLE_FONT } from "./card-and-tray";
import { Die, NUMERAL_FONT, numeralsFor } from "./die";
import { CARD_TOP, floorOf, type Layout, type Rect } from "./layout";
import { MovingDie, SLAM_SECONDS } from "./moving-die";
import type { Spot } from "./spots";

export interface Picture {
  layout: Layout;
  near: Seat;
  spots: Spot[];
  stances: Pair<Stance | null>;
  revealed: boolean;
  /** Nothing is animated when this changes. */
  jumps: number;
}

/** The scene paints with these, so they must be there first. A font that fails to load has a fallback. */
export function loadFonts(): Promise<unknown> {
  return Promise.allSettled([NUMERAL_FONT, TITLE_FONT].map((font) => document.fonts.load(font)));
}

function cornersOf({ x, y, width, height }: Rect, z: number): Vector3[] {
  return [-1, 1].flatMap((right) =>
    [-1, 1].map((up) => new Vector3(x + (right * width) / 2, y + (up * height) / 2, z)),
  );
}

export class Scene {
  private readonly movingDice = new Map<string, MovingDie>();
  private readonly root = new Group();
  private readonly wave = {
    geometry: new RingGeometry(0.86, 1, 48),
    material: new MeshBasicMaterial({ color: 0xffd98a, transparent: true, blending: AdditiveBlending }),
  };
  private cards: CardAndTray[] = [];
  private shown: Picture | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly dice: Dice,
  ) {
    for (const seat of SEATS) {
      const numerals = Object.assign(numeralsFor(seat), { anisotropy: stage.anisotropy });
      for (const sides of dice) {
        const movingDie = new MovingDie(stage, new Die(sides, numerals));
        this.movingDice.set(`${seat} ${sides}`, movingDie);
        this.root.add(movingDie.die);
      }
    }
    stage.scene.add(this.root);
    stage.room.light(new Vector3(), 16);
    stage.room.table.material.color.setScalar(0.5);
    // A long lens keeps the far dice nearly as large as the near ones.
    stage.rig.camera.fov = 19;
  }

  movingDie({ seat, die }: Spot): MovingDie | undefined {
    return this.movingDice.get(`${seat} ${die}`);
  }

  show(picture: Picture): void {
    const was = this.shown;
    this.shown = picture;
    const relaid = !was || was.layout !== picture.layout || was.near !== picture.near;
    if (relaid) this.layCards(picture);
    const instant = relaid || was.jumps !== picture.jumps;
    const slam = !instant && picture.revealed && !was.revealed;
    for (const spot of picture.spots) this.movingDie(spot)?.go(spot, { instant, slam });
    if (slam) void this.spreadRings(picture);
    if (relaid || `${was.stances} ${was.revealed}` !== `${picture.stances} ${picture.revealed}`) {
      for (const seat of SEATS) this.cards[seat]?.light(picture.stances[seat], picture.revealed ? 0.14 : 0.42);
      this.stage.invalidate();
    }
  }

  private layCards({ layout, near }: Picture): void {
    this.cards.forEach(discard);
    this.cards = SEATS.map((seat) => new CardAndTray(seat === near ? layout.near : layout.far, seat, this.dice));
    this.root.add(...this.cards);
    const { near: front, far: back, pitch } = layout;
    const subject = [...cornersOf(front.card, 0), ...cornersOf(front.tray, 0), ...cornersOf(back.tray, 0.8)];
    void this.stage.rig.fit(subject, { heading: 90, pitch });
  }

  /** A ring of light spreads from each play as its dice strike the card. */
  private async spreadRings({ layout, near, stances }: Picture): Promise<void> {
    await this.stage.wait(SLAM_SECONDS);
    play("thud");
    const rings = SEATS.map((seat) => {
      const { x, y } = floorOf((seat === near ? layout.near : layout.far).spaces[stances[seat] ?? "block"]);
      const ring = new Mesh(this.wave.geometry, this.wave.material);
      ring.position.set(x, y, CARD_TOP + 0.15);
      return ring;
    });
    this.root.add(...rings);
    const spread = (t: number) => {
      for (const ring of rings) ring.scale.setScalar(1.5 + 5 * t);
      this.wave.material.opacity = 0.9 * (1 - t);
    };
    await this.stage.tween(0.55, spread, easeOut);
    this.root.remove(...rings);
    this.stage.invalidate();
  }
}
