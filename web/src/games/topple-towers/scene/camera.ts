// The camera's three places: over the whole table, behind a player who aims, and close to a row.
import { Vector3 } from "three";
import { DIE_SIZE, type Insets, type Stage } from "../../../stage";
import { campOf, facing } from "../geometry";
import type { Layout } from "./layout";

const isTall = (aspect: number) => aspect < 0.95;
const forward = (seat: number) => 90 * facing(seat);

function across(halfWidth: number, y: number, z = 0): Vector3[] {
  return [new Vector3(-halfWidth, y, z), new Vector3(halfWidth, y, z)];
}

/** The room that the style sheets give to the plates, and to the words and buttons of the dock. */
function insetsFor(width: number, height: number, buttons: boolean): Insets {
  if (height <= 480 && width >= 520) return { top: 48, right: buttons ? 230 : 6, bottom: 6, left: 6 };
  return { top: width <= 600 ? 76 : 96, right: 6, bottom: (width <= 600 ? 82 : 56) + (buttons ? 76 : 0), left: 6 };
}

export class Camera {
  /** The seat whose end of the table is nearer. */
  home = 0;
  private readonly top: number;
  private readonly reach: number;
  /** On an upright phone, a longer table is seen from lower down, so that it still fills the width. */
  private readonly tallPitch: number;
  private place = "";

  constructor(
    private readonly stage: Stage,
    private readonly layout: Layout,
    buttons: boolean,
  ) {
    this.top = layout.view.height * DIE_SIZE;
    this.reach = campOf(layout.view, 0).ground.right[0];
    this.tallPitch = Math.min(53, 1560 / layout.halfLength);
    let size = "";
    stage.onFrame(() => {
      const { width, height } = stage.rig;
      if (size === `${width} ${height}`) return;
      size = `${width} ${height}`;
      stage.rig.setInsets(insetsFor(width, height, buttons));
    });
  }

  overview(seconds: number): Promise<void> {
    const { halfWidth, halfLength, row } = this.layout;
    const subject = [-1, 1].flatMap((end) => [
      ...across(halfWidth - 1.6, end * (halfLength - 1.6)),
      ...across(this.reach, end * row, this.top),
    ]);
    const ahead = forward(this.home);
    const angle = (aspect: number) =>
      isTall(aspect) ? { heading: ahead, pitch: this.tallPitch } : { heading: ahead + 44, pitch: 39 };
    return this.go(`over ${this.home}`, subject, angle, seconds);
  }

  /** Where towers may be `labelled`, it leaves room between them and the prompt above. */
  behind(seat: number, labelled: boolean): Promise<void> {
    const y = facing(seat) * this.layout.row;
    const top = this.top + (labelled ? 9 : 2.5);
    const subject = [...across(this.reach + 1.6, -y - facing(seat) * 7), ...across(this.reach, y, top)];
    const angle = (aspect: number) => ({ heading: forward(seat), pitch: isTall(aspect) ? this.tallPitch - 3 : 34 });
    return this.go(`behind ${seat}`, subject, angle, 0.7);
  }

  /** Keeps its heading, so that the eye can follow a bomb in. */
  closeTo(seat: number, seconds: number): Promise<void> {
    const y = -facing(seat) * this.layout.row;
    const subject = [-7, 7].flatMap((away) => [0, this.top].flatMap((z) => across(this.reach - 2.5, y + away, z)));
    const { heading } = this.stage.rig.viewpoint;
    return this.go(`close ${seat}`, subject, (aspect) => ({ heading, pitch: isTall(aspect) ? 42 : 30 }), seconds);
  }

  private async go(place: string, ...move: Parameters<Stage["rig"]["fit"]>): Promise<void> {
    if (place === this.place) return;
    this.place = place;
    await this.stage.rig.fit(...move);
  }
}
