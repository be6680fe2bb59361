// Runs before the page. It passes each text that the page shows or announces to `noteTexts([[text, element]])`.
(() => {
  const attributes = ["alt", "aria-description", "aria-label", "aria-valuetext", "placeholder", "title"];
  const seen = new Set();
  const unsent = [];
  let isNew = false;

  function note(text, where) {
    if (!/[A-Za-z]/.test(text ?? "") || seen.has(where + text)) return;
    seen.add(where + text);
    isNew = true;
    if (unsent.push([text, where]) === 1) queueMicrotask(() => noteTexts(unsent.splice(0)));
  }

  const describe = (element) => [element.localName, ...element.classList].join(".");

  function read(node) {
    if (node instanceof Text) {
      const parent = node.parentElement;
      if (parent && !parent.closest("script, style, noscript, option[lang]")) note(node.data, describe(parent.closest("pre") ?? parent));
    } else if (node instanceof Element) {
      for (const name of attributes) note(node.getAttribute(name), `${describe(node)}[${name}]`);
      node.childNodes.forEach(read);
    }
  }

  function readRules(rules) {
    for (const rule of rules) {
      const content = rule.style?.content ?? "";
      for (const [, text] of content.matchAll(/"([^"]*)"/g)) note(text, `${rule.selectorText}[content]`);
      for (const [, name] of content.matchAll(/attr\(([\w-]+)/g)) attributes.push(name);
      readRules(rule.cssRules ?? []);
    }
  }

  new MutationObserver((changes) => {
    for (const { type, target, addedNodes, attributeName: name } of changes) {
      if (type === "childList") addedNodes.forEach(read);
      else if (type === "characterData") read(target);
      else if (attributes.includes(name)) note(target.getAttribute(name), `${describe(target)}[${name}]`);
    }
    if (isNew) findClipped();
    isNew = false;
  }).observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
  document.addEventListener("load", ({ target }) => readRules(target.sheet?.cssRules ?? []), true);

  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    for (const method of ["fillText", "strokeText"]) {
      const draw = prototype[method];
      prototype[method] = function (text, ...place) {
        // axe draws letters too, to tell icons from words.
        if (!window.axe?._running) note(String(text), "canvas");
        draw.call(this, text, ...place);
      };
    }
  }

  // The browser translates the "and" of a list, dates and "2 days ago". Those are marked if in the page's language.
  const mark = (text, format) =>
    format.resolvedOptions().locale.startsWith(document.documentElement.lang)
      ? text.replace(/\p{L}+/gu, "$&\u2061")
      : text;
  Intl.ListFormat.prototype.format = function (items) {
    return this.formatToParts(items)
      .map(({ type, value }) => (type === "literal" ? mark(value, this) : value))
      .join("");
  };
  Object.defineProperty(Intl.DateTimeFormat.prototype, "format", {
    value(time) {
      return mark(this.formatToParts(time).map(({ value }) => value).join(""), this);
    },
  });
  const ago = Intl.RelativeTimeFormat.prototype.format;
  Intl.RelativeTimeFormat.prototype.format = function (...time) {
    return mark(ago.apply(this, time), this);
  };
})();
