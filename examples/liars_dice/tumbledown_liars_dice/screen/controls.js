// The buttons. They know no rules: what can be pressed comes from the offers.
const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export function spoken({ count, face }) {
  return `${NUMBERS[count]} ${face}${count === 1 ? "" : "s"}`;
}

export function makeControls(dock, tell) {
  let table;
  let wanted = {};
  const rows = ["How many", "Showing", "Your move"].map((name) => {
    const row = Object.assign(document.createElement("fieldset"), { innerHTML: `<legend>${name}</legend>` });
    return dock.appendChild(row);
  });
  const button = (row, text, onclick, style = "") =>
    row.appendChild(
      Object.assign(document.createElement("button"), { className: `button ${style}`, textContent: text, onclick }),
    );
  const picks = (row, field, most) =>
    Array.from({ length: most }, (_, place) =>
      button(row, place + 1, () => {
        wanted[field] = place + 1;
        show();
      }),
    );
  const counts = picks(rows[0], "count", 10);
  const faces = picks(rows[1], "face", 6);
  const bid = button(rows[2], "", () => table.act(draft().action), "primary");
  const call = button(rows[2], "Liar!", () => table.act({ type: "call" }));
  const roll = button(rows[2], "Roll", () => table.act({ type: "roll" }), "primary");
  const hint = button(rows[2], "Hint", async () => {
    const best = (await table.hint())?.options[0];
    if (best) tell(`Try this: ${best.label}`);
  });

  const offered = (type) => table.offers.filter(({ action }) => action.type === type);

  /** The bid that is wanted, or else the lowest that is allowed. */
  function draft() {
    const offer = offered("bid").find(({ action }) => action.count === wanted.count) ?? offered("bid")[0];
    const allowed = offer?.choices.face ?? [];
    return {
      allowed,
      action: offer && { ...offer.action, face: allowed.includes(wanted.face) ? wanted.face : allowed[0] },
    };
  }

  function show() {
    const { allowed, action } = draft();
    for (const [place, one] of counts.entries()) {
      one.hidden = place >= table.view.hands.flat().length;
      one.disabled = !offered("bid").some((offer) => offer.action.count === place + 1);
      one.setAttribute("aria-pressed", action?.count === place + 1);
    }
    for (const [place, one] of faces.entries()) {
      one.disabled = !allowed.includes(place + 1);
      one.setAttribute("aria-pressed", action?.face === place + 1);
    }
    bid.textContent = action ? `Bid ${spoken(action)}` : "Bid";
    bid.disabled = !action;
    call.disabled = !offered("call").length;
    roll.hidden = !offered("roll").length;
    bid.hidden = call.hidden = !roll.hidden;
    hint.hidden = !table.hint || !roll.hidden;
    hint.disabled = !table.offers.length;
    for (const row of rows) row.hidden = table.mode !== "play";
    // A disabled button loses the keyboard's focus.
    const hasFocus = document.activeElement !== document.body && !document.activeElement.disabled;
    if (table.offers.length && !hasFocus) dock.querySelector("button:enabled:not([hidden])").focus();
  }

  const listening = new AbortController();
  const onKey = ({ key, target }) => !target.closest("input, dialog") && faces[key - 1]?.click();
  addEventListener("keydown", onKey, { signal: listening.signal });

  return {
    update(next) {
      if (next.step !== table?.step) wanted = {};
      table = next;
      show();
    },
    destroy: () => listening.abort(),
  };
}
