// The sections of the inbox.

import type { Actions } from "./actions";
import { currentClient } from "./client";
import { button, download, element, fill, paragraphs, type Child } from "./dom";
import { attempt } from "./guard";
import { offerView, stepsView } from "./offers";
import type { Card, Conflict, Fixes, Haul, Inbox, Question } from "./replies";
import type { Basis } from "./watch";

/** As for a plan file on the desktop. */
const largestPlanBytes = 4 << 20;

export class Cards {
  private readonly fixPlaces: HTMLElement[] = [];

  constructor(
    private readonly actions: Actions,
    private readonly basis: Basis,
    private readonly inbox: Inbox,
  ) {}

  /** What is to be done before anything else. */
  first(): Child[] {
    return [this.refusal(), this.orders(), this.byHand()];
  }

  rest(): Child[] {
    const { conflicts, cards, left, notes } = this.inbox;
    return [
      ...conflicts.map((conflict) => this.conflict(conflict)),
      ...cards.map((card, index) => this.warning(card, index)),
      left > 0 && this.amending(`Show what you left (${left})`, "the recall", { command: "recall" }),
      notes.length > 0 && element("section", "card plain", ...paragraphs(notes, "note")),
      this.planned(),
      this.files(),
    ];
  }

  addFixes({ card, offers, why_not }: Fixes): void {
    const label = `the fix for ship ${String(this.inbox.cards[card]?.ship)}`;
    const views = offers.map((offer) => offerView(this.actions, this.basis, label, offer));
    this.fixPlaces[card]?.replaceChildren(...views, ...paragraphs(why_not === "" ? [] : [why_not], "note"));
  }

  haul({ summary, lines, offer }: Haul): HTMLElement {
    return element(
      "section",
      "card plain haul",
      element("h2", "", summary),
      element("div", "steps", ...paragraphs(lines)),
      offer && offerView(this.actions, this.basis, "the haul", offer),
    );
  }

  private amending(text: string, label: string, question: Question, className = ""): HTMLElement {
    return button(text, () => this.actions.amend(this.basis, label, question), className);
  }

  private refusal(): Child {
    const { refusal, kept, snapshot } = this.basis;
    return (
      refusal !== "" &&
      element(
        "section",
        "card grave",
        element("p", "", `The plan that this browser keeps cannot be used: ${refusal}.`),
        element(
          "div",
          "row",
          this.savingPlan("Save that plan", kept.plan),
          kept.turn > snapshot.number
            ? "Reload this window."
            : button("Start a new plan", () => this.actions.startAfresh(this.basis)),
        ),
      )
    );
  }

  private orders(): Child {
    const { title, steps, entry } = this.inbox.orders;
    const enter = (): Promise<void> => this.actions.enter(this.basis, "the orders", this.inbox.plan, entry);
    return (
      entry.length > 0 &&
      element(
        "section",
        "card orders",
        element(
          "div",
          "row",
          element("h2", "", title),
          this.basis.snapshot.whyReadOnly === "" && button("Enter these orders", enter, "enters"),
        ),
        stepsView(steps),
      )
    );
  }

  private byHand(): Child {
    const lines = this.inbox.orders.by_hand;
    return (
      lines.length > 0 &&
      element("section", "card by-hand", element("h2", "", "To enter yourself"), stepsView(lines))
    );
  }

  private conflict({ ship, lines, take_up }: Conflict): HTMLElement {
    return element(
      "section",
      "card conflict",
      ...paragraphs(lines),
      element(
        "div",
        "row",
        this.amending(take_up, "taking up the plan", { command: "take-up", ship }),
        this.amending("Keep mine", "keeping your orders", { command: "keep-mine", ship }),
      ),
    );
  }

  private warning({ ship, lines, grave }: Card, card: number): HTMLElement {
    const fixPlace = element("div", "", element("p", "note looking", "Looking for a way out…"));
    this.fixPlaces.push(fixPlace);
    const map = currentClient()?.map;
    return element(
      "section",
      grave ? "card trouble grave" : "card trouble",
      element(
        "div",
        "row",
        element("span", "", ...paragraphs(lines)),
        map?.selectShip && button("Select", () => map.selectShip?.(ship), "quiet"),
        this.amending("Leave it", "leaving the card", { command: "leave", card }, "quiet"),
      ),
      fixPlace,
    );
  }

  private planned(): Child {
    const rows = this.inbox.planned.map(({ ship, text }) =>
      element(
        "div",
        "row",
        element("span", "", text),
        this.amending("Forget", "forgetting the ship", { command: "forget", ship }, "quiet"),
      ),
    );
    const title = element("summary", "", `Ships in the plan (${rows.length})`);
    return rows.length > 0 && element("details", "planned", title, ...rows);
  }

  private savingPlan(text: string, plan: string): HTMLElement {
    return button(text, () => download(this.inbox.file.replace(/json$/, "warpline"), plan));
  }

  private files(): HTMLElement {
    const { basis, inbox } = this;
    const chooser = Object.assign(element("input"), { type: "file", accept: ".warpline", hidden: true });
    const complaint = element("span", "warning");
    chooser.addEventListener("change", () => {
      attempt(async () => {
        const file = chooser.files?.[0];
        if (file !== undefined && file.size > largestPlanBytes) {
          fill(complaint, "That file is larger than a plan can be.");
        } else if (file !== undefined) {
          const question = { command: "load-plan", name: file.name, file: await file.text() };
          await this.actions.amend(basis, "loading the plan", question);
        }
      });
    });
    return element(
      "div",
      "row",
      button("Save the turn for the planner", () => download(inbox.file, basis.snapshot.turn)),
      this.savingPlan("Save the plan", inbox.plan),
      button("Load a plan…", () => chooser.click()),
      chooser,
      complaint,
    );
  }
}
