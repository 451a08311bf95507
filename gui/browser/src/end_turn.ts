// Asks before End Turn. Whatever goes wrong here, the turn ends.

import { isPast, type Client } from "./client";
import { attempt, guarded, orElse } from "./guard";
import type { Basis, Watch } from "./watch";

/** For the engine, if the orders have just been changed. */
const longestWaitMs = 3000;
const mostLines = 8;

export class EndTurn {
  private readonly wrapped = new WeakSet<Client>();
  private readonly asked = new Set<string>();
  private isWaiting = false;

  constructor(private readonly watch: Watch) {}

  wrap(client: Client): void {
    const original = client.turnReady;
    if (typeof original !== "function" || this.wrapped.has(client)) {
      return;
    }
    this.wrapped.add(client);
    client.turnReady = (...args): unknown => {
      const end = (): unknown => original.apply(client, args);
      if (args[0] && this.isWaiting) {
        return undefined; // the second half of a double click
      }
      this.isWaiting = false;
      return !args[0] || isPast(client) || orElse(true, () => this.decide(end)) ? end() : undefined;
    };
  }

  /** Whether to end the turn at once. If that is not known yet, `end` may be called later. */
  private decide(end: () => unknown): boolean {
    const looking = this.watch.look();
    attempt(() => looking);
    const { basis } = this.watch;
    if (basis?.perils !== undefined) {
      return this.agrees(basis);
    }
    this.isWaiting = true;
    const conclude = (known?: Basis): void => {
      if (this.isWaiting) {
        this.isWaiting = false;
        if (known === undefined || orElse(true, () => this.agrees(known))) {
          end();
        }
      }
    };
    const timer = setTimeout(guarded(conclude), longestWaitMs);
    attempt(async () => {
      const fresh = await looking;
      await fresh?.ask({ command: "inbox" }).catch(() => undefined);
      clearTimeout(timer);
      conclude(fresh);
    });
    return false;
  }

  /** Each peril is asked about once in a turn, whatever the answer was. */
  private agrees({ perils = [], snapshot }: Basis): boolean {
    const keys = perils.map((peril) => `${snapshot.planKey}/${snapshot.number}/${peril}`);
    if (keys.every((key) => this.asked.has(key))) {
      return true;
    }
    keys.forEach((key) => this.asked.add(key));
    const more = perils.length > mostLines ? [`And ${perils.length - mostLines} more.`] : [];
    return confirm(
      ["Warpline:", ...perils.slice(0, mostLines), ...more, "End the turn all the same?"].join("\n\n"),
    );
  }
}
