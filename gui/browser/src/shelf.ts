// Keeps one plan for each game and player. IndexedDB, since filling localStorage could break the client.

import type { Change } from "./entering";
import type { Snapshot } from "./snapshot";

/** What it takes to undo one click. */
export interface Step {
  label: string;
  turn: number;
  planBefore: string;
  changes: Change[];
}

export interface Kept {
  /** A plan file, or nothing. */
  plan: string;
  /** Of that plan. */
  turn: number;
  /** Counts the clicks, so that a window notices those in another. */
  revision: number;
  /** The latest last. */
  undo: Step[];
}

const table = "plans";
const nothing: Kept = { plan: "", turn: 0, revision: 0, undo: [] };

function openDatabase(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open("warpline", 1);
    request.onupgradeneeded = (): void => void request.result.createObjectStore(table);
    request.onsuccess = (): void => {
      resolve(request.result);
    };
    request.onerror = (): void => {
      reject(new Error("the database does not open"));
    };
  });
}

async function transact(
  mode: IDBTransactionMode,
  act: (store: IDBObjectStore) => IDBRequest,
): Promise<unknown> {
  const database = await openDatabase();
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(table, mode);
    const request = act(transaction.objectStore(table));
    transaction.oncomplete = (): void => {
      resolve(request.result);
    };
    transaction.onabort = (): void => {
      reject(new Error("the database refuses"));
    };
    database.close();
  });
}

export class Shelf {
  /** From then on, plans last only as long as the page. */
  hasFailed = false;
  private readonly inMemory = new Map<string, Kept>();

  async read(snapshot: Snapshot): Promise<Kept> {
    const stored = await this.use(snapshot, "readonly", (store) => store.get(snapshot.planKey));
    const kept = { ...nothing, ...(this.inMemory.get(keyInMemory(snapshot)) ?? (stored as Partial<Kept>)) };
    return { ...kept, undo: kept.undo.filter((step) => step.turn === snapshot.number) };
  }

  /** For a click, where `before` is what was kept until then. */
  async write(snapshot: Snapshot, before: Kept, plan: string, undo: Step[]): Promise<void> {
    const kept: Kept = { plan, undo, turn: snapshot.number, revision: before.revision + 1 };
    await this.use(snapshot, "readwrite", (store) => store.put(kept, snapshot.planKey));
    if (snapshot.isPast || this.hasFailed) {
      this.inMemory.set(keyInMemory(snapshot), kept);
    }
  }

  /**
   * Keeps the plan as it has been fitted to the client, unless there has been a click since `before`. Having seen
   * the turn begin and its orders go in, the plan can tell what the player changes from what the host has done.
   */
  async writeFitted(snapshot: Snapshot, before: Kept, plan: string): Promise<void> {
    await this.use(snapshot, "readwrite", (store) => {
      const request = store.get(snapshot.planKey);
      request.onsuccess = (): void => {
        const stored = request.result as Kept | undefined;
        if (stored?.revision === before.revision && stored.turn <= snapshot.number && stored.plan !== plan) {
          store.put({ ...stored, plan, turn: snapshot.number }, snapshot.planKey);
        }
      };
      return request;
    });
  }

  /** What is tried out in a past turn must not replace the plan for the present one. */
  private async use(snapshot: Snapshot, ...request: Parameters<typeof transact>): Promise<unknown> {
    try {
      return (snapshot.isPast || this.hasFailed ? undefined : await transact(...request)) ?? {};
    } catch {
      this.hasFailed = true;
      return {};
    }
  }
}

function keyInMemory(snapshot: Snapshot): string {
  return snapshot.isPast ? `${snapshot.planKey}/${snapshot.number}` : snapshot.planKey;
}
