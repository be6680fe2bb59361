// Measures the page after each change. `room` has, for each phase, the worst that has been seen.
(() => {
  window.room = {};
  // Whatever a player opens, or closes with one tap, is not a part of the screen.
  const PUT_ASIDE = "dialog, .game-over, .game-over-aside, .toast, .sr-only";
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true }) && !element.closest(PUT_ASIDE);
  const hasText = (element) => [...element.childNodes].some((node) => node.nodeType === 3 && node.data.trim());
  const isPainted = (element) => getComputedStyle(element).backgroundColor !== "rgba(0, 0, 0, 0)";

  /** The share of the screen's rows in which the canvas has nothing over it, other than the pieces' tags. */
  function clearShare(canvas, elements) {
    const { top, bottom } = canvas.getBoundingClientRect();
    const over = elements.filter((one) => !one.contains(canvas) && !one.closest(".stage"));
    const boxes = over.filter((one) => hasText(one) || isPainted(one)).map((one) => one.getBoundingClientRect());
    let rows = 0;
    for (let y = top + 0.5; y < bottom; y++) rows += !boxes.some((box) => box.top < y && y < box.bottom);
    return rows / innerHeight;
  }

  function isOnSolidGround(element) {
    for (let each = element; !each.matches(".bb, .stage"); each = each.parentElement) {
      const { backgroundColor, backgroundImage } = getComputedStyle(each);
      if (backgroundImage !== "none" || !/rgba|\//.test(backgroundColor)) return true;
    }
    return false;
  }

  function measure() {
    const [screen, canvas] = [document.querySelector(".bb"), document.querySelector(".stage canvas")];
    if (!screen || !canvas) return;
    const elements = [...document.querySelectorAll(".table *")].filter(isShown);
    const texts = elements.filter(hasText);
    const worst = (room[screen.dataset.phase] ??= { clear: 1, faults: [] });
    const clear = clearShare(canvas, elements);
    if (clear < worst.clear) Object.assign(worst, { clear, prompt: screen.querySelector(".prompt")?.innerText });
    const small = texts.filter((one) => Number.parseFloat(getComputedStyle(one).fontSize) < 12);
    const seeThrough = texts.filter((one) => screen.contains(one) && !isOnSolidGround(one));
    const tags = elements.filter((one) => one.matches(".bb-tag"));
    const boxes = tags.map((tag) => tag.getBoundingClientRect());
    const meet = (a, b) => a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    const overlapping = tags.filter((_, index) => boxes.some((other) => meet(boxes[index], other)));
    const spills = ({ left, right }) => left < 0 || right > innerWidth;
    const clipped = elements.filter((one) => one.matches(".stage-pin") && spills(one.getBoundingClientRect()));
    for (const [fault, found] of Object.entries({ small, seeThrough, overlapping, clipped }))
      worst.faults.push(...found.map((one) => `${fault}: ${one.textContent}`));
  }

  new MutationObserver(measure).observe(document, {
    subtree: true,
    childList: true,
    characterData: true,
    attributeFilter: ["class", "data-phase"],
  });
})();
