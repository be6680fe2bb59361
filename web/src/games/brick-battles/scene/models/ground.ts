import {
  BufferAttribute,
  type BufferGeometry,
  Color,
  Group,
  Mesh,
  MeshLambertMaterial,
  PlaneGeometry,
  RepeatWrapping,
  type Texture,
} from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { painted, plastic } from "../../../../stage";
import { BRICK, middleOf, noise, waterOf } from "../../squares";
import type { Area, Field, Square } from "../../types";
import { type Paint, STUD } from "./model";
import { sideColours } from "./palette";

export const WATER_LEVEL = 0.4;
const BED = "#1c62c4";

/** One stud, with the lamp's light and shadow painted on: a field has too many to model. */
function studTexture(anisotropy: number): Texture {
  const texture = painted(128, 128, (pen) => {
    const disc = (x: number, y: number, radius: number, paint: string, blur = 0) => {
      Object.assign(pen, { fillStyle: paint, shadowColor: paint, shadowBlur: blur });
      pen.beginPath();
      pen.arc(x, y, radius, 0, 2 * Math.PI);
      pen.fill();
    };
    pen.fillStyle = "#d8d8d8";
    pen.fillRect(0, 0, 128, 128);
    disc(73, 56, 39, "#8a8a8a", 10);
    disc(62, 66, 38, "#ffffff");
    disc(65, 63, 35, "#e6e6e6");
  });
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.anisotropy = anisotropy;
  return texture;
}

function plate(area: Area, paint: Paint, z = 0, seam = 0.09): BufferGeometry {
  const { x, y } = middleOf(area);
  const geometry = new PlaneGeometry(area.width * BRICK - seam, area.depth * BRICK - seam).translate(x, y, z);
  const [points, uv] = [geometry.getAttribute("position"), geometry.getAttribute("uv")];
  const colours = new Float32Array(12);
  for (let i = 0; i < 4; i++) {
    uv.setXY(i, points.getX(i) / STUD, points.getY(i) / STUD);
    new Color(paint).toArray(colours, i * 3);
  }
  return geometry.setAttribute("color", new BufferAttribute(colours, 3));
}

function land({ camps, river, width, length }: Field): BufferGeometry[] {
  return camps.flatMap((camp, side) => {
    const { ground, main } = sideColours(side);
    const depth = Math.min(...camp.plates.map((each) => (side === 0 ? each.y : length - each.y - each.depth)));
    const yard = { x: 0, y: side === 0 ? 0 : length - depth, width, depth };
    const bank = { x: 0, y: side === 0 ? river.y - 1 : river.y + river.depth, width, depth: 1 };
    return [
      ...camp.plates.map((area, i) => plate(area, ground[i % 2] ?? main)),
      plate(yard, side === 0 ? "#b5ab96" : "#7d7b8c"),
      ...(river.depth ? [plate(bank, side === 0 ? "#dcc488" : "#b3a9bd", 0.02, 0)] : []),
      ...camp.starting_blocks.map(([x, y]) => plate({ x, y, width: 1, depth: 1 }, main, 0.03, 0.2)),
    ];
  });
}

/** What lies between the sides' baseplates: the river's bed, or the odd row of a field with no river. */
function middle({ river, length }: Field): BufferGeometry[] {
  const depth = length - 2 * river.y;
  return depth ? [plate({ ...river, depth }, river.depth ? BED : "#b5ab96", 0, 0)] : [];
}

/** Level with the ground, as the rules have it. Its planks lie across the field. */
function bridge(area: Area): BufferGeometry[] {
  return Array.from({ length: 2 * area.depth }, (_, i) =>
    plate({ ...area, y: area.y + i / 2, depth: 0.5 }, i % 2 ? "#b9803f" : "#cf9a55", 0.05, 0),
  );
}

function water(squares: Square[]): Mesh {
  const blues = ["#2c9fe6", "#38b0f0", "#2790dc", "#5cc8f7"];
  const tiles = squares.map(([x, y]) => {
    const ripple = noise(Math.floor((x + y * 2) / 3) + y * 31);
    return plate({ x, y, width: 1, depth: 1 }, blues[Math.floor(ripple ** 1.5 * 4)] ?? "", WATER_LEVEL, 0);
  });
  const finish = plastic({
    vertexColors: true,
    transparent: true,
    opacity: 0.68,
    depthWrite: false,
    specular: 0x777777,
  });
  return new Mesh(mergeGeometries(tiles), finish);
}

/** The baseplates, the water and the bridges. */
export function ground(field: Field, anisotropy: number): Group {
  const beds = field.ponds.map((pond) => plate(pond, BED, 0.04, 0));
  const plates = mergeGeometries([...land(field), ...middle(field), ...beds, ...field.bridges.flatMap(bridge)]);
  const meshes: Mesh[] = [
    new Mesh(plates, new MeshLambertMaterial({ map: studTexture(anisotropy), vertexColors: true })),
  ];
  const wet = waterOf(field);
  if (wet.length) meshes.push(water(wet));
  for (const mesh of meshes) mesh.receiveShadow = true;
  return new Group().add(...meshes);
}
