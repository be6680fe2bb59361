// A mat, two cups and the dice. Z is up, and lengths are in centimetres.
const COLOURS = ["#c93a2e", "#2b6cc4"];
const CUP_HEIGHT = 5;

export function makeScene({ stage, three, DIE_SIZE, makeDie, faceUp, rollDie, plastic, discard }) {
  const { Box3, CylinderGeometry, Group, Mesh, TorusGeometry, Vector3 } = three;
  const solid = (geometry, color, shininess = 25) =>
    Object.assign(new Mesh(geometry, plastic({ color, shininess })), { castShadow: true, receiveShadow: true });
  const upright = (top, bottom, height) =>
    new CylinderGeometry(top, bottom, height, 48).rotateX(Math.PI / 2).translate(0, 0, height / 2);

  const mat = solid(upright(13, 13, 0.2).translate(0, 0, -0.15), "#2b6b52", 2);
  stage.scene.add(mat, solid(new TorusGeometry(13, 0.22, 8, 96), "#c99a45", 80));
  const cups = COLOURS.map((colour) => {
    const band = solid(new TorusGeometry(3.45, 0.24, 8, 48).translate(0, 0, 0.3), "#e0b052", 80);
    const stripe = solid(upright(2.94, 3.14, 1).translate(0, 0, 2), colour);
    return new Group().add(solid(upright(2.5, 3.5, CUP_HEIGHT), "#4a2a18"), band, stripe);
  });
  stage.scene.add(...cups);
  stage.room.light(new Vector3(), 18);
  stage.rig.setInsets({ top: 30, bottom: 40, left: 8, right: 8 });
  stage.rig.fit(new Box3(new Vector3(-10, -8.5, 0), new Vector3(10, 8, CUP_HEIGHT)), { heading: 90, pitch: 58 });

  let dice = [];
  let nearSeat = 0;
  const home = (seat) => new Vector3(0, seat === nearSeat ? -5 : 4.5, 0);
  const aside = (seat) => new Vector3(7.4, 3.4, 0).multiplyScalar(seat === nearSeat ? -1 : 1);

  function draw(view, near = nearSeat) {
    nearSeat = near;
    for (const { die } of dice) discard(die);
    dice = view.hands.flatMap((hand, seat) => {
      const isHidden = hand.includes(null);
      cups[seat].position.copy(isHidden ? home(seat) : aside(seat));
      return (isHidden ? [] : hand).map((face, place) => {
        const counts = view.is_open && face === view.bid.face;
        const die = counts ? makeDie("#f0bd5b", "#2a1a0c") : makeDie(COLOURS[seat]);
        // A ring that fits under the cup.
        const [angle, radius] = [(2 * Math.PI * place) / hand.length, hand.length > 1 ? 0.9 + hand.length * 0.24 : 0];
        die.position
          .copy(home(seat))
          .add(new Vector3(-radius * Math.cos(angle), radius * Math.sin(angle), DIE_SIZE / 2));
        die.quaternion.copy(faceUp(face, place * 0.35));
        stage.scene.add(die);
        return { die, face, yaw: place * 0.35 };
      });
    });
    stage.invalidate();
  }

  const play = (event, showing) =>
    stage.perform(showing, () => {
      const before = cups.map((cup) => cup.position.clone());
      draw(showing.after);
      const moves = cups.map((cup, seat) => {
        const [from, to] = [before[seat], cup.position.clone()];
        const height = from.equals(to) ? 0 : 4;
        return stage.tween(0.8, (t) => cup.position.lerpVectors(from, to, t).setZ(height * Math.sin(Math.PI * t)));
      });
      const rolls = (event.type === "rolled" ? dice : []).map(({ die, face, yaw }) => {
        const to = die.position.clone();
        return rollDie(stage, die, { from: to.clone().add(new Vector3(8, 1, 4)), to, value: face, yaw });
      });
      return Promise.all([...moves, ...rolls]);
    });

  return { draw, play };
}
