// The inbox as a page. It is kept up to date while it is closed too, but for the fixes.

import type { Actions, Outcome } from "./actions";
import { Cards } from "./cards";
import { currentClient, hasUnsavedChanges } from "./client";
import { button, download, element, fill, island, paragraphs } from "./dom";
import { attempt, explain } from "./guard";
import { undoButton } from "./offers";
import type { Inbox, Part, Question } from "./replies";
import type { Shelf } from "./shelf";
import { Lane, type Basis } from "./watch";

const applySafe = "Add all safe fixes";

export class Page {
  /** For the menu's item. */
  title = "Warpline";
  private readonly closer = button("Close", () => this.host.remove());
  private readonly summary = element("h1", "", "Looking at the fleet…");
  private readonly tools = element("div", "row");
  private readonly status = element("span");
  private readonly unsaved = element("span", "note");
  private readonly content = element("div", "content");
  private readonly haulPlace = element("div");
  private readonly frame = element(
    "div",
    "page",
    element(
      "header",
      "",
      element("div", "row", this.summary, this.closer),
      this.tools,
      element("p", "status", this.status, this.unsaved),
    ),
    this.content,
  );
  private readonly host = island("warpline-page", this.frame);
  private readonly inboxLane = new Lane();
  private readonly haulLane = new Lane();
  private basis?: Basis;
  private cards?: Cards;
  private safeButton?: HTMLElement;
  private findsFixes = false;
  private hasEntered = false;

  constructor(
    private readonly actions: Actions,
    private readonly shelf: Shelf,
  ) {
    this.status.role = "status";
    actions.listen((outcome) => {
      this.say(outcome);
      this.hasEntered ||= outcome.hasChangedClient;
      this.frame.scrollTop = outcome.hasChangedClient ? this.frame.scrollTop : 0;
    });
  }

  /** In the dashboard or, if the client has none that we know, over the window. */
  open(inDashboard: boolean): void {
    const content = currentClient()?.dash?.content;
    const isAlone = !inDashboard || content?.empty === undefined || content.append === undefined;
    this.frame.classList.toggle("alone", isAlone);
    this.closer.hidden = !isAlone;
    if (isAlone) {
      document.body.append(this.host);
    } else {
      content.empty?.();
      content.append?.(this.host);
    }
    this.tick();
  }

  follow(basis: Basis): void {
    if (
      basis.snapshot.planKey !== this.basis?.snapshot.planKey ||
      basis.snapshot.number !== this.basis.snapshot.number
    ) {
      this.say({ text: "", isFailure: false });
      fill(this.content);
    }
    this.basis = basis;
    basis.stale.addEventListener("abort", () => {
      this.content.inert = this.tools.inert = true;
    });
    this.lookAtFleet(basis);
  }

  tick(): void {
    const client = currentClient();
    this.hasEntered &&= client !== undefined && hasUnsavedChanges(client);
    this.unsaved.textContent = this.hasEntered ? " Keep this window open until the client has saved." : "";
    if (this.basis !== undefined && !this.findsFixes && this.isShown()) {
      this.lookAtFleet(this.basis);
    }
  }

  private isShown(): boolean {
    return this.frame.getClientRects().length > 0;
  }

  private say({ text, isFailure }: Pick<Outcome, "text" | "isFailure">): void {
    fill(this.status, text).classList.toggle("warning", isFailure);
  }

  private ask(lane: Lane, basis: Basis, question: Question): void {
    attempt(
      () => lane.ask(basis, question, (part) => this.show(basis, part)),
      (error) => {
        this.say({
          text: `Warpline has no answer: ${explain(error)}. ${basis.snapshot.whyReadOnly}`,
          isFailure: true,
        });
        // These two need no engine.
        if (this.tools.inert || this.cards === undefined) {
          const save = button("Save the plan", () => download("plan.warpline", basis.kept.plan));
          fill(this.tools, undoButton(this.actions, basis), basis.kept.plan !== "" && save).inert = false;
        }
      },
    );
  }

  private lookAtFleet(basis: Basis): void {
    this.findsFixes = this.isShown();
    this.ask(this.inboxLane, basis, { command: "inbox", fixes: this.findsFixes });
  }

  private show(basis: Basis, { inbox, fixes, safe, haul }: Part): void {
    if (inbox) {
      this.content.ariaBusy = "true";
      this.showInbox(basis, inbox);
    } else if (fixes) {
      this.cards?.addFixes(fixes);
    } else if (safe) {
      this.content.ariaBusy = "false"; // it is the last part
      if (safe.count > 0) {
        const take = (): Promise<void> => this.actions.adopt(basis, "the safe fixes", safe.plan);
        this.safeButton?.replaceWith(button(`${applySafe} (${safe.count})`, take));
      }
    } else if (haul) {
      fill(this.haulPlace, this.cards?.haul(haul));
    }
  }

  private showInbox(basis: Basis, inbox: Inbox): void {
    const { attention, left, orders } = inbox;
    const isWaiting = orders.entry.length > 0 || orders.by_hand.length > 0;
    this.title = attention > 0 ? `Warpline (${attention})` : isWaiting ? "Warpline (orders)" : "Warpline";
    this.summary.textContent =
      attention > 0
        ? `${attention} ${attention === 1 ? "ship needs" : "ships need"} attention.`
        : isWaiting
          ? "Orders are waiting."
          : `Nothing ${left > 0 ? "else " : ""}needs attention.`;
    this.safeButton = Object.assign(element("button", "", applySafe), { disabled: true });
    const haul = button("Haul", () => {
      fill(this.haulPlace, element("p", "note", "Looking for work for the idle freighters…"));
      this.frame.scrollTop = 0;
      this.ask(this.haulLane, basis, { command: "find-work" });
    });
    fill(this.tools, this.safeButton, haul, undoButton(this.actions, basis));

    const { whyReadOnly } = basis.snapshot;
    const notices = [
      ...(whyReadOnly === "" ? [] : [`${whyReadOnly} Warpline only reads, and shows a checklist.`]),
      ...(this.shelf.hasFailed ? ["This browser does not keep the plan. Save it before you leave."] : []),
    ];
    this.cards = new Cards(this.actions, basis, inbox);
    fill(
      this.content,
      ...paragraphs(notices, "warning"),
      ...this.cards.first(),
      fill(this.haulPlace),
      ...this.cards.rest(),
    );
    this.content.inert = this.tools.inert = false;
  }
}
