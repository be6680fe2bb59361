import {
  BufferAttribute,
  DirectionalLight,
  Group,
  HemisphereLight,
  MathUtils,
  Mesh,
  MeshLambertMaterial,
  RepeatWrapping,
  RingGeometry,
  type Texture,
  type Vector3,
} from "three";
import { painted } from "./materials";

const PLANKS = 6;
const WOOD_TILE_CM = 84;
const TABLE_RADII = 3.2;

function walnut(): Texture {
  let seed = 11;
  const random = () => {
    seed = (seed * 16807) % 2147483647;
    return seed / 2147483647;
  };
  const size = 1024;
  const wide = size / PLANKS;
  const texture = painted(size, size, (pen) => {
    for (let plank = 0; plank < PLANKS; plank++) {
      const top = plank * wide;
      pen.fillStyle = `hsl(${20 + random() * 4} ${25 + random() * 4}% ${28 + random() * 4}%)`;
      pen.fillRect(0, top, size, wide + 1);
      const [phase, swell] = [random() * 7, 3 + random() * 7];
      for (let line = 0; line < 110; line++) {
        const y = top + random() * wide;
        const broad = line < 14;
        const strength = (broad ? 0.07 : 0.17) * random();
        pen.strokeStyle = random() < 0.62 ? `rgb(34 15 6 / ${strength})` : `rgb(214 156 96 / ${strength * 0.7})`;
        pen.lineWidth = broad ? 6 + random() * 14 : 0.6 + random() * 1.4;
        pen.beginPath();
        for (let x = 0; x <= size; x += 32) {
          // Whole waves across the tile, so that the grain meets itself.
          const turn = (x / size) * 2 * Math.PI;
          const wave = Math.sin(turn + phase + y / 60) + 0.4 * Math.sin(3 * turn + phase * 2 + y / 25);
          pen.lineTo(x, y + swell * wave * Math.sin(((y - top) / wide) * Math.PI));
        }
        pen.stroke();
      }
      pen.fillStyle = "rgb(18 8 3 / 0.6)";
      pen.fillRect(0, top, size, 1.5);
      pen.fillStyle = "rgb(255 205 150 / 0.1)";
      pen.fillRect(0, top + 1.5, size, 1);
    }
  });
  texture.wrapS = texture.wrapT = RepeatWrapping;
  return texture;
}

/** A disc of radius 1 that darkens to nothing at its rim. The lamp's pool is painted on, which costs no light. */
function poolOfLight(): RingGeometry {
  const geometry = new RingGeometry(0, 1, 40, 16);
  const position = geometry.getAttribute("position");
  const colours = new Float32Array(position.count * 3);
  for (let i = 0; i < position.count; i++) {
    const away = Math.hypot(position.getX(i), position.getY(i));
    colours.fill((1 - MathUtils.smoothstep(away, 0.08, 1)) ** 3.2, i * 3, i * 3 + 3);
  }
  return geometry.setAttribute("color", new BufferAttribute(colours, 3));
}

/** A walnut table under one warm lamp, in a dark room. Its top is the plane z = 0. */
export class Room extends Group {
  readonly lamp = new DirectionalLight(0xffe9cc, 2.5);
  private readonly wood = walnut();
  readonly table = new Mesh(poolOfLight(), new MeshLambertMaterial({ map: this.wood, vertexColors: true }));

  constructor(anisotropy: number) {
    super();
    this.wood.anisotropy = anisotropy;
    this.table.receiveShadow = true;
    this.table.material.emissive.set(0x120d0b);
    // Drawn after what stands on it, so that hidden wood is never shaded.
    this.table.renderOrder = 1;
    this.lamp.castShadow = true;
    this.lamp.shadow.radius = 2.2;
    this.lamp.shadow.intensity = 0.85;
    const glow = new HemisphereLight(0xfff3e6, 0x6b4a34, 1.25);
    glow.position.set(0, 0, 1);
    const fill = new DirectionalLight(0xb9ccff, 0.65);
    fill.position.set(0.7, 0.8, 0.45);
    this.add(this.table, this.lamp, this.lamp.target, glow, fill);
  }

  /** Hangs the lamp over a circle of play. Shadows fall only inside it, and are sharper the smaller it is. */
  light(centre: Vector3, radius: number): void {
    const reach = radius * TABLE_RADII;
    this.table.position.set(centre.x, centre.y, this.table.position.z);
    this.table.scale.set(reach, reach, 1);
    this.wood.repeat.setScalar((2 * reach) / WOOD_TILE_CM);
    this.lamp.target.position.copy(centre);
    this.lamp.position.set(-0.85, -0.7, 1.9).multiplyScalar(radius).add(centre);
    const { shadow } = this.lamp;
    Object.assign(shadow.camera, { left: -radius, right: radius, top: radius, bottom: -radius });
    Object.assign(shadow.camera, { near: radius * 0.5, far: radius * 3.6 });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = radius / 400;
    shadow.bias = -0.0006;
  }

  setShadowSize(size: number): void {
    const { shadow } = this.lamp;
    if (shadow.mapSize.x === size) return;
    shadow.mapSize.set(size, size);
    shadow.dispose();
    shadow.map = null;
  }
}
