// What a click does to the plan and to the client. Each is one step of undo.

import { currentClient, hasTurn, type Client } from "./client";
import { ask } from "./engine";
import { apply, changesFor, reversed, type Change } from "./entering";
import { explain } from "./guard";
import type { Assignment, Offer, Question } from "./replies";
import type { Shelf, Step } from "./shelf";
import { fingerprintOf } from "./snapshot";
import type { Basis, Watch } from "./watch";

const mostSteps = 20;

export interface Outcome {
  text: string;
  isFailure: boolean;
  hasChangedClient: boolean;
}

export class Actions {
  private readonly listeners: ((outcome: Outcome) => void)[] = [];

  constructor(
    private readonly watch: Watch,
    private readonly shelf: Shelf,
  ) {}

  listen(listener: (outcome: Outcome) => void): void {
    this.listeners.push(listener);
  }

  take(basis: Basis, label: string, offer: Offer): Promise<void> {
    return entersAtOnce(basis, offer)
      ? this.enter(basis, label, offer.plan, offer.orders.entry)
      : this.adopt(basis, label, offer.plan);
  }

  enter(basis: Basis, label: string, plan: string, entry: Assignment[]): Promise<void> {
    return this.act(basis, "The orders are entered.", async (client) => {
      checkPlanIsUsable(basis);
      const changes = changesFor(client, entry);
      apply(client, changes);
      await this.keep(basis, label, plan, changes);
    });
  }

  adopt(basis: Basis, label: string, plan: string): Promise<void> {
    return this.act(basis, "Added to the waiting orders, which are not entered yet.", () => {
      checkPlanIsUsable(basis);
      return this.keep(basis, label, plan);
    });
  }

  /** For a question that is answered with a plan. */
  amend(basis: Basis, label: string, question: Question): Promise<void> {
    return this.act(basis, "Done. The orders in the client are as they were.", async () => {
      checkPlanIsUsable(basis);
      const { plan } = await ask({ turn: basis.snapshot.turn, plan: basis.kept.plan, question });
      await this.keep(basis, label, plan ?? basis.kept.plan);
    });
  }

  startAfresh(basis: Basis): Promise<void> {
    return this.act(basis, "The plan is empty.", () => this.keep(basis, "the new plan", ""));
  }

  undo(basis: Basis, step: Step): Promise<void> {
    return this.act(basis, `Undone: ${step.label}.`, (client) => {
      if (step.changes.length > 0) {
        apply(client, reversed(step.changes));
      }
      return this.shelf.write(basis.snapshot, basis.kept, step.planBefore, basis.kept.undo.slice(0, -1));
    });
  }

  private keep(
    { snapshot, kept }: Basis,
    label: string,
    plan: string,
    changes: Change[] = [],
  ): Promise<void> {
    const step = { label, turn: snapshot.number, planBefore: kept.plan, changes };
    return this.shelf.write(snapshot, kept, plan, [...kept.undo, step].slice(-mostSteps));
  }

  /** `change` starts only if the turn and the plan are still those that the player was shown. */
  private async act(basis: Basis, success: string, change: (client: Client) => Promise<void>): Promise<void> {
    if (basis.stale.aborted) {
      return;
    }
    await this.watch.around(async () => {
      let outcome: Outcome = { text: success, isFailure: false, hasChangedClient: false };
      try {
        if ((await this.shelf.read(basis.snapshot)).revision !== basis.kept.revision) {
          throw new Error("another window has changed the plan, so look again");
        }
        const client = currentClient();
        if (!hasTurn(client) || fingerprintOf(client) !== basis.snapshot.fingerprint) {
          throw new Error("the turn has changed in the meantime, so look again");
        }
        await change(client);
        outcome.hasChangedClient = fingerprintOf(client) !== basis.snapshot.fingerprint;
      } catch (error) {
        outcome = {
          text: `Nothing was changed: ${explain(error)}.`,
          isFailure: true,
          hasChangedClient: false,
        };
      }
      for (const listener of this.listeners) {
        listener(outcome);
      }
    });
  }
}

export function entersAtOnce(basis: Basis, offer: Offer): offer is Offer & { orders: object } {
  return offer.orders !== null && basis.snapshot.whyReadOnly === "";
}

/** A plan that cannot be used here may still be the player's only copy. */
function checkPlanIsUsable(basis: Basis): void {
  if (basis.refusal !== "") {
    throw new Error("the kept plan is in the way, as Warpline's page explains");
  }
}
