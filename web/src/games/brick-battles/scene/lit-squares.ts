import { Mesh, MeshBasicMaterial, PlaneGeometry } from "three";
import { painted, type Stage } from "../../../stage";
import { BRICK } from "../squares";
import type { Square } from "../types";

const EDGE = 0.13;
const INSET = 0.06;

/** Lights a set of squares, with a bright line round the outside, as one picture laid on the field. */
export class LitSquares {
  private readonly mesh = new Mesh(
    new PlaneGeometry(1, 1),
    new MeshBasicMaterial({ transparent: true, depthWrite: false, toneMapped: false }),
  );
  private lit = "";

  constructor(private readonly stage: Stage) {
    Object.assign(this.mesh, { renderOrder: 2, visible: false });
    stage.scene.add(this.mesh);
  }

  light(squares: readonly Square[]): void {
    if (squares.join(" ") === this.lit) return;
    this.lit = squares.join(" ");
    this.mesh.visible = squares.length > 0;
    if (!squares.length) return;
    const [xs, ys] = [squares.map(([x]) => x), squares.map(([, y]) => y)];
    const [left, top] = [Math.min(...xs), Math.max(...ys)];
    const [wide, deep] = [Math.max(...xs) - left + 1, top - Math.min(...ys) + 1];
    const pixels = wide * deep > 900 ? 16 : 32;
    const keys = new Set(squares.map(String));
    this.mesh.material.map?.dispose();
    this.mesh.material.map = painted(wide * pixels, deep * pixels, (pen) => {
      pen.scale(pixels, pixels);
      for (const [x, y] of squares) {
        const [u, v] = [x - left, top - y];
        pen.fillStyle = "rgb(255 244 170 / 0.42)";
        pen.fillRect(u + INSET, v + INSET, 1 - 2 * INSET, 1 - 2 * INSET);
        pen.fillStyle = "#fff2b0";
        if (!keys.has(`${x - 1},${y}`)) pen.fillRect(u, v, EDGE, 1);
        if (!keys.has(`${x + 1},${y}`)) pen.fillRect(u + 1 - EDGE, v, EDGE, 1);
        if (!keys.has(`${x},${y + 1}`)) pen.fillRect(u, v, 1, EDGE);
        if (!keys.has(`${x},${y - 1}`)) pen.fillRect(u, v + 1 - EDGE, 1, EDGE);
      }
    });
    this.mesh.material.map.anisotropy = this.stage.anisotropy;
    this.mesh.scale.set(wide * BRICK, deep * BRICK, 1);
    this.mesh.position.set((left + wide / 2) * BRICK, (top + 1 - deep / 2) * BRICK, 0.05);
  }
}
