// The pieces that the page and the map's panel both show.

import { entersAtOnce, type Actions } from "./actions";
import { button, element, paragraphs, type Child } from "./dom";
import type { Line, Offer } from "./replies";
import type { Basis } from "./watch";

export function stepsView(lines: Line[]): HTMLElement {
  return element("div", "steps", ...lines.map(({ kind, text }) => element("p", kind, text)));
}

/** Each line names its planet, so the places can go. */
function briefly(lines: Line[]): Line[] {
  return lines.filter(({ kind }) => kind !== "place");
}

/** A button, with all that a click on it changes. */
export function offerView(actions: Actions, basis: Basis, label: string, offer: Offer): HTMLElement {
  const enters = entersAtOnce(basis, offer);
  return element(
    "div",
    "offer",
    button(offer.text, () => actions.take(basis, label, offer), enters ? "enters" : ""),
    ...paragraphs(offer.risks, "warning"),
    ...paragraphs(offer.notes, "note"),
    offer.orders !== null && stepsView(briefly(offer.orders.steps)),
    !enters && element("p", "note", "This enters nothing yet. It joins the waiting orders."),
  );
}

/** With `ship`, only if the last click has changed that one. */
export function undoButton(actions: Actions, basis: Basis, ship?: number): Child {
  const step = basis.kept.undo.at(-1);
  const isForShip =
    ship === undefined || step?.changes.some(({ list, id }) => list === "ships" && id === ship);
  return isForShip && step && button(`Undo ${step.label}`, () => actions.undo(basis, step));
}
