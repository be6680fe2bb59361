import {
  CanvasTexture,
  type Material,
  Mesh,
  MeshPhongMaterial,
  type MeshPhongMaterialParameters,
  type Object3D,
  SRGBColorSpace,
  Texture,
} from "three";

/** Glossy plastic. Phong shading costs a phone a fraction of what physical shading does. */
export function plastic(parameters: MeshPhongMaterialParameters = {}): MeshPhongMaterial {
  return new MeshPhongMaterial({ shininess: 70, specular: 0x2c2a26, ...parameters });
}

/** A texture drawn in code. */
export function painted(width: number, height: number, paint: (pen: CanvasRenderingContext2D) => void): CanvasTexture {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // This keeps the canvas off the GPU, so that it outlives a lost context.
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (pen) paint(pen);
  const texture = new CanvasTexture(canvas);
  texture.colorSpace = SRGBColorSpace;
  return texture;
}

/** Takes an object out of the scene and frees its GPU memory. What others share is uploaded again on demand. */
export function discard(root: Object3D): void {
  root.removeFromParent();
  root.traverse((object) => {
    const { geometry, material } = object as Partial<Mesh>;
    geometry?.dispose();
    for (const each of [material ?? []].flat() as Material[]) {
      for (const value of Object.values(each)) if (value instanceof Texture) value.dispose();
      each.dispose();
    }
    if (object instanceof Mesh && "dispose" in object) (object as { dispose(): void }).dispose();
  });
}
