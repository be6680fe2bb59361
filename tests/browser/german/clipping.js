// Runs before the page. `findClipped` passes each text that doesn't fit to `noteClipped(text, element)`.
(() => {
  const SLACK = 2;
  // These are meant to be cut short: players' names, and the line that opens the log or the chat.
  const EXEMPT = ".name, .my-games div > .soft, .last-line";
  const SCROLLS_SIDEWAYS = ".bb-tray, pre";
  const range = new Range();
  const pen = new OffscreenCanvas(1, 1).getContext("2d");
  const describe = (element) => [element.localName, ...element.classList].join(".");
  const isShown = (element) =>
    !element.closest(EXEMPT) && element.checkVisibility({ visibilityProperty: true, opacityProperty: true });

  // Many texts share their ancestors, so each is measured once in a look at the page.
  const measured = new Map();
  function measure(element) {
    if (!measured.has(element)) {
      const { overflowX, overflowY, position, display, clipPath } = getComputedStyle(element);
      const scrollsSideways = element.matches(SCROLLS_SIDEWAYS);
      // A tower's site is an unseen target, with its label centred over it.
      const isControl = element.matches("button:not(.tt-site), .button, .tag");
      const box = element.getBoundingClientRect();
      measured.set(element, { overflowX, overflowY, position, display, clipPath, scrollsSideways, isControl, box });
    }
    return measured.get(element);
  }

  /** The element that cuts the text off, or that it spills out of. */
  function tooSmall(node) {
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A line's box is taller than its letters.
    const spare = SLACK + Number.parseFloat(getComputedStyle(node.parentElement).fontSize) / 3;
    let scrolls = false;
    for (let element = node.parentElement; element; element = element.parentElement) {
      const { overflowX, overflowY, position, display, clipPath, scrollsSideways, isControl, box } = measure(element);
      if (display === "contents") continue;
      if (scrollsSideways) return null;
      // It is only for screen readers.
      if (clipPath.startsWith("inset(50%") || (overflowX !== "visible" && box.width <= 1)) return null;
      if (isControl || overflowX !== "visible" || element === document.documentElement) {
        if (text.left < box.left - SLACK || text.right > box.right + SLACK) return element;
      }
      scrolls ||= overflowY === "auto" || overflowY === "scroll";
      if (!scrolls && (isControl || overflowY !== "visible")) {
        if (text.top < box.top - spare || text.bottom > box.bottom + spare) return element;
      }
      if (position === "fixed") return text.left < -SLACK || text.right > innerWidth + SLACK ? element : null;
    }
    return null;
  }

  function fitsField(field, text) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const arrow = field instanceof HTMLSelectElement ? 16 : 0;
    pen.font = font;
    const room = field.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight) - arrow;
    return pen.measureText(text).width <= room + SLACK;
  }

  window.findClipped = () => {
    // Until its fonts have come, the page is laid out in others.
    if (!document.body?.offsetWidth || document.fonts.status !== "loaded") return;
    if (window.isTurning) return;
    measured.clear();
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement: parent } = texts.currentNode;
      const cutter = /[A-Za-z]/.test(data) && isShown(parent) && tooSmall(texts.currentNode);
      if (cutter) noteClipped(data, `${describe(parent)} in ${describe(cutter)}`);
    }
    for (const field of document.querySelectorAll("select, input[placeholder]")) {
      for (const text of field.options ? [...field.options].map((option) => option.text) : [field.placeholder]) {
        if (isShown(field) && !fitsField(field, text)) noteClipped(text, describe(field));
      }
    }
  };
  document.fonts.addEventListener("loadingdone", findClipped);
  document.addEventListener("toggle", findClipped, true);
})();
