// Follows the live turn, so that all that is shown is known to hold for the orders as they are.

import { currentClient, hasTurn } from "./client";
import { ask } from "./engine";
import type { Part, Question } from "./replies";
import type { Kept, Shelf } from "./shelf";
import { fingerprintOf, snapshotOf, type Snapshot } from "./snapshot";

/** One state of the turn and its plan. */
export class Basis {
  /** Why the engine cannot use the kept plan, once it has said so. */
  refusal = "";
  /** What would come of ending the turn, once the engine has said so. */
  perils?: string[];

  constructor(
    readonly snapshot: Snapshot,
    readonly kept: Kept,
    readonly stale: AbortSignal,
    private readonly shelf: Shelf,
  ) {}

  ask(question: Question, onPart?: (part: Part) => void, signal: AbortSignal = this.stale): Promise<Part> {
    return ask({
      turn: this.snapshot.turn,
      plan: this.kept.plan,
      question,
      signal,
      onPart: (part) => {
        this.refusal = part.refusal ?? this.refusal;
        this.perils = part.perils ?? this.perils;
        // A ship that is missing may only be one that the client has not got ready.
        if (part.inbox?.drops_a_ship === false && this.refusal === "" && this.snapshot.whyReadOnly === "") {
          void this.shelf.writeFitted(this.snapshot, this.kept, part.inbox.plan);
        }
        onPart?.(part);
      },
    });
  }
}

export class Watch {
  private latest?: Basis;
  private fingerprint = "";
  private ending = new AbortController();
  private reading: Promise<void> = Promise.resolve();
  private changing?: Promise<void>;
  private readonly followers: ((basis: Basis) => void)[] = [];

  constructor(private readonly shelf: Shelf) {}

  /** None while a new one is being read, and without a turn. */
  get basis(): Basis | undefined {
    return this.latest?.stale.aborted ? undefined : this.latest;
  }

  follow(follower: (basis: Basis) => void): void {
    this.followers.push(follower);
  }

  /** The client has no hook for a change of orders, so this is called often. */
  async look(): Promise<Basis | undefined> {
    this.notice();
    await this.changing;
    await this.reading;
    return this.basis;
  }

  /** Ends the present basis at once, and takes the next only after `change`. */
  around(change: () => Promise<void>): Promise<void> {
    this.ending.abort();
    return (this.changing = change().finally(() => {
      this.changing = undefined;
      this.fingerprint = "";
      this.notice();
    }));
  }

  private notice(): void {
    const client = currentClient();
    const fingerprint = hasTurn(client) ? fingerprintOf(client) : "";
    if (this.changing === undefined && fingerprint !== this.fingerprint) {
      this.fingerprint = fingerprint;
      this.ending.abort();
      this.ending = new AbortController();
      if (hasTurn(client)) {
        this.reading = this.announce(snapshotOf(client, fingerprint), this.ending.signal);
      }
    }
  }

  private async announce(snapshot: Snapshot, stale: AbortSignal): Promise<void> {
    const kept = await this.shelf.read(snapshot);
    if (!stale.aborted) {
      const basis = (this.latest = new Basis(snapshot, kept, stale, this.shelf));
      for (const follower of this.followers) {
        follower(basis);
      }
    }
  }
}

/** One question at a time: the next one, or a change of the turn, ends the last. */
export class Lane {
  private ending = new AbortController();

  stop(): void {
    this.ending.abort();
  }

  async ask(basis: Basis, question: Question, onPart: (part: Part) => void): Promise<void> {
    this.stop();
    this.ending = new AbortController();
    await basis.ask(question, onPart, AbortSignal.any([basis.stale, this.ending.signal]));
  }
}
