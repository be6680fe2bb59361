// Runs before the page, so that a test can try all of a game's controls quickly while a socket plays the match.
(() => {
  const SPEED = 25;
  const [later, now, nextFrame] = [setTimeout.bind(window), performance.now.bind(performance), requestAnimationFrame];
  window.setTimeout = (call, ms = 0) => later(call, ms / SPEED);
  performance.now = () => now() * SPEED;
  window.requestAnimationFrame = (call) => nextFrame((time) => call(time * SPEED));

  const unanswered = new Set();
  const send = WebSocket.prototype.send;
  const onAnswer = ({ data }) => typeof data === "string" && unanswered.delete(JSON.parse(data).id);
  // The page's own moves name a step that never comes, so the server refuses each one.
  WebSocket.prototype.send = function (frame) {
    const command = JSON.parse(frame);
    if (command.id) unanswered.add(command.id);
    this.addEventListener("message", onAnswer);
    send.call(this, command.type === "act" ? JSON.stringify({ ...command, step: 99_999 }) : frame);
  };

  const pause = () => new Promise((resolve) => later(resolve, 0));
  async function rest() {
    do await pause();
    while (unanswered.size || document.querySelector(".table").dataset.busy !== "false");
  }

  const CONTROLS = ":is(.game-area, .curtain) :is(button, [type=checkbox]):not([aria-disabled], [inert] *)";
  const tried = new Set();

  /** Presses each control not yet tried in this situation, the last to appear first, and `keys` after each. */
  window.tryControls = async (situation, keys) => {
    const nameOf = (control) => `${situation} ${control.ariaLabel ?? control.textContent}`.replace(/\d+/g, "");
    let controls = [];
    for (;;) {
      const present = [...document.querySelectorAll(CONTROLS)];
      controls = [...new Set([...present.filter((one) => !controls.includes(one)), ...controls])];
      const control = controls.find(
        (one) => present.includes(one) && (one.closest(".curtain") || !tried.has(nameOf(one))),
      );
      if (!control) return tried.size;
      tried.add(nameOf(control));
      control.click();
      await rest();
      document.querySelector("dialog header button")?.click();
      for (const key of keys) {
        document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
        await rest();
      }
    }
  };
})();
