// Reports each press of a button at the table, with how long that button had been there to read.
// It knows nothing of the guard: a button is new when it appears, is relabelled or enabled, or the table stops being busy.
(() => {
  const taps = [];
  const buttons = new WeakMap();
  const isBusy = () => document.querySelector(".table")?.dataset.busy !== "false";

  function look() {
    for (const button of document.querySelectorAll(".table-main :is(button, a)")) {
      const label = isBusy() || button.ariaDisabled ? null : (button.ariaLabel ?? button.textContent);
      if (buttons.get(button)?.label !== label) buttons.set(button, { label, since: performance.now() });
    }
  }
  new MutationObserver(look).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });

  addEventListener("pointerdown", (event) => taps.push(event.timeStamp), true);
  // The guard listens on the window, so only the clicks that it lets through come here.
  document.addEventListener(
    "click",
    ({ target }) => {
      const { label, since } = buttons.get(target.closest("button, a")) ?? {};
      if (!label) return;
      const run = [taps.findLast((at) => at < since) ?? -1e6, ...taps.filter((at) => at >= since)];
      const pauses = run.slice(1).map((at, index) => at - run[index]);
      noteChoice({ label, shown_ms: taps.at(-1) - since, longest_pause_ms: Math.max(...pauses, 0) });
    },
    true,
  );
})();
