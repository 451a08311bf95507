// What a click does to the plan and to the client. Each is one step of undo.

import { currentClient, hasTurn, type Client } from "./client";
import { ask } from "./engine";
import { apply, changesFor, reversed, type Change } from "./entering";
import { explain, orElse } from "./guard";
import type { Assignment, Offer, Question } from "./replies";
import type { Shelf, Step } from "./shelf";
import { fingerprintOf, snapshotOf } from "./snapshot";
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
      const turn = orElse("", () => snapshotOf(client).turn);
      const undo = withStep(basis, label, changes);
      await this.shelf.write(basis.snapshot, { plan, undo });
      // A plan that has seen its orders in the client can tell later what the player has changed. If the
      // engine fails here, the plan is as after entering by hand.
      const refitted = await ask({ turn, plan, question: { command: "refit" } }).catch(() => ({ plan }));
      await this.shelf.write(basis.snapshot, { plan: refitted.plan ?? plan, undo });
    });
  }

  adopt(basis: Basis, label: string, plan: string): Promise<void> {
    return this.changePlan(basis, label, () => Promise.resolve(plan));
  }

  /** For a question that is answered with a plan. */
  amend(basis: Basis, label: string, question: Question): Promise<void> {
    return this.changePlan(basis, label, async () => {
      const { plan } = await ask({ turn: basis.snapshot.turn, plan: basis.kept.plan, question });
      return plan ?? basis.kept.plan;
    });
  }

  startAfresh(basis: Basis): Promise<void> {
    return this.act(basis, "The plan is empty.", () =>
      this.shelf.write(basis.snapshot, { plan: "", undo: withStep(basis, "the new plan") }),
    );
  }

  undo(basis: Basis): Promise<void> {
    const step = basis.kept.undo.at(-1);
    return this.act(basis, `Undone: ${step?.label ?? "nothing"}.`, async (client) => {
      if (step !== undefined) {
        if (step.changes.length > 0) {
          apply(client, reversed(step.changes));
        }
        await this.shelf.write(basis.snapshot, { plan: step.planBefore, undo: basis.kept.undo.slice(0, -1) });
      }
    });
  }

  private changePlan(basis: Basis, label: string, next: () => Promise<string>): Promise<void> {
    return this.act(basis, "The plan is changed, and the client is not.", async () => {
      checkPlanIsUsable(basis);
      await this.shelf.write(basis.snapshot, { plan: await next(), undo: withStep(basis, label) });
    });
  }

  /** `change` starts only if the turn and the plan are still those that the player was shown. */
  private async act(basis: Basis, success: string, change: (client: Client) => Promise<void>): Promise<void> {
    if (basis.stale.aborted) {
      return;
    }
    await this.watch.around(async () => {
      let outcome: Outcome = { text: success, isFailure: false, hasChangedClient: false };
      try {
        if ((await this.shelf.read(basis.snapshot)).plan !== basis.kept.plan) {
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

function withStep(basis: Basis, label: string, changes: Change[] = []): Step[] {
  const step = { label, turn: basis.snapshot.number, planBefore: basis.kept.plan, changes };
  return [...basis.kept.undo, step].slice(-mostSteps);
}
