// Liar's Dice on the 3D stage. It is a plain module: the server sends these files as they are.
import { makeControls, spoken } from "./controls.js";
import { makeScene } from "./scene.js";

export const contract = 1;
export const needsWebGL = true;
export const stylesheet = "screen.css";

export function mount(element, tools) {
  element.innerHTML = `
    <div class="liar">
      <div class="liar-table"><p class="liar-seat far"></p><p class="liar-seat near"></p></div>
      <div class="liar-dock"><div><p class="prompt"></p></div></div>
    </div>`;
  const find = (selector) => element.querySelector(selector);
  const [top, far, near, dock, prompt] = [".liar-table", ".far", ".near", ".liar-dock", ".prompt"].map(find);
  const scene = makeScene(tools.openStage(top, "Two cups of dice"));
  const controls = makeControls(dock, (text) => {
    prompt.textContent = text;
  });
  let drawn;

  // Players' names are their own words, so they go in as text and never as markup.
  function showSeats({ seats, mine }, view) {
    for (const [seat, hand] of view.hands.entries()) {
      const dice = hand.includes(null) ? `${hand.length} hidden` : hand.join(", ");
      (seat === (mine[0] ?? 0) ? near : far).textContent = `${seats[seat].name}: ${dice}`;
    }
  }

  return {
    update(table) {
      const { view, seats, mine, busy, jumps } = table;
      controls.update(table);
      if (view !== drawn?.view || jumps !== drawn.jumps) {
        scene.draw(view, mine[0] ?? 0);
        showSeats(table, view);
      }
      // After a call, its sentence stays up.
      if (!busy && !(view.is_open && jumps === drawn?.jumps)) {
        const bid = view.bid && spoken(view.bid);
        if (view.is_open) prompt.textContent = `The bid was ${bid}. ${seats[view.seat].name} loses a die.`;
        else prompt.textContent = bid ? `${seats[1 - view.seat].name} bids ${bid}.` : "No bid yet.";
      }
      drawn = table;
    },

    async play(event, showing) {
      prompt.textContent = showing.text;
      showSeats(drawn, showing.after);
      tools.sound({ rolled: "roll", raised: "place", called: "reveal" }[event.type]);
      await Promise.all([scene.play(event, showing), showing.wait(showing.ms)]);
    },

    destroy: controls.destroy,
  };
}
