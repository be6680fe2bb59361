// A screen written for version 1 of the contract. It notes what it is given, and must keep working unchanged.
export const contract = 1;
export const needsWebGL = true;

const has = (object, names) =>
  names
    .split(" ")
    .filter((name) => object[name] === undefined)
    .map((name) => `no ${name}`);

export function mount(element, tools) {
  const kit = tools.openStage(element, "An empty table");
  const calls = [
    "mount",
    ...has(tools, "sound worded fail"),
    ...has(kit, "DIE_SIZE makeDie faceUp rollDie plastic painted discard"),
    ...has(kit.three, "Box3 Group Mesh Quaternion Vector3 BufferAttribute BufferGeometry"),
    ...has(kit.three, "BoxGeometry CylinderGeometry PlaneGeometry SphereGeometry TorusGeometry"),
    ...has(kit.stage, "scene canvas invalidate tween wait perform onFrame"),
    ...has(kit.stage.rig, "fit setInsets pick ground toScreen"),
    ...has(kit.stage.room, "light"),
  ];
  Object.assign(window, { calls, tools });
  return {
    update(table) {
      window.table = table;
      calls.push(...has(table, "game rules seats mode mine viewSeat view offers toAct step turns result busy jumps"));
      calls.push(...has(table, "act hint log lookAs"));
      if (!calls.includes(`update ${table.view.asked}`)) calls.push(`update ${table.view.asked}`);
    },
    play(event, showing) {
      calls.push(...has(showing, "text_data ms speed signal wait"));
      calls.push(`play ${event.type} ${showing.before.asked} ${showing.after.asked} ${showing.text}`);
    },
    destroy: () => calls.push("destroy"),
  };
}
