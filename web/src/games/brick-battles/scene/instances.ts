import { Color, type ColorRepresentation, DynamicDrawUsage, Group, InstancedMesh, Object3D, type Vector3 } from "three";
import { glassOf, type Shape } from "./models/shapes";

/** Something to draw. It lives outside the real scene, and `Batches` copies it into an instanced mesh. */
export class Instance extends Object3D {
  readonly tint = new Color();
  /** Stands in for the tint while a preview points at the instance. */
  flash: Color | null = null;
  glass = false;

  constructor(
    readonly shape: Shape | null,
    at?: Vector3,
    tint: ColorRepresentation = "white",
  ) {
    super();
    if (at) this.position.copy(at);
    this.tint.set(tint);
  }

  turned(yaw: number): this {
    this.rotation.set(0, 0, yaw);
    return this;
  }

  sized(scale: number): this {
    this.scale.setScalar(scale);
    return this;
  }
}

/** One instanced mesh for each shape in use, so that draw calls don't grow with the number of instances. */
export class Batches extends Group {
  private readonly meshes = new Map<Shape, InstancedMesh>();

  copyFrom(root: Object3D): void {
    const groups = new Map<Shape, Instance[]>();
    root.updateMatrixWorld();
    root.traverseVisible((instance) => {
      if (!(instance instanceof Instance) || !instance.shape) return;
      const shape = instance.glass ? glassOf(instance.shape) : instance.shape;
      const group = groups.get(shape);
      if (group) group.push(instance);
      else groups.set(shape, [instance]);
    });
    for (const mesh of this.meshes.values()) mesh.visible = false;
    for (const [shape, instances] of groups) {
      const mesh = this.meshFor(shape, instances.length);
      instances.forEach((instance, i) => {
        mesh.setMatrixAt(i, instance.matrixWorld);
        mesh.setColorAt(i, instance.flash ?? instance.tint);
      });
      mesh.count = instances.length;
      mesh.visible = mesh.instanceMatrix.needsUpdate = true;
      if (mesh.instanceColor) mesh.instanceColor.needsUpdate = true;
    }
  }

  private meshFor(shape: Shape, count: number): InstancedMesh {
    const old = this.meshes.get(shape);
    if (old && old.instanceMatrix.count >= count) return old;
    old?.removeFromParent().dispose();
    const mesh = new InstancedMesh(shape.geometry, shape.material, count * 2);
    mesh.instanceMatrix.setUsage(DynamicDrawUsage);
    mesh.frustumCulled = false;
    mesh.castShadow = mesh.receiveShadow = shape.solid ?? false;
    // Marks lie over the water and the lit squares. Solids come first, so that hidden ground is never shaded.
    mesh.renderOrder = shape.material.transparent ? 3 : -1;
    this.meshes.set(shape, mesh);
    this.add(mesh);
    return mesh;
  }
}
