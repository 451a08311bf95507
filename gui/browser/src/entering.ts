// The only code that changes the client's objects. It takes nothing on trust from the engine.

import { isOwn, thingsIn, whyReadOnly, type Client, type Thing } from "./client";
import type { Assignment, Value } from "./replies";

/** Where `from` and `to` are the same, the value only has to be still there. */
export interface Change {
  list: Assignment["list"];
  id: number;
  member: string;
  from: Value;
  to: Value;
}

const goods = ["neutronium", "tritanium", "duranium", "molybdenum", "supplies", "clans", "megacredits"];
const transfers = goods.map((good) => `transfer${good}`);
const assignable = {
  ships: [
    ...["targetx", "targety", "warp", "mission", "mission1target", "mission2target", "friendlycode"],
    ...["transfertargettype", "transfertargetid", ...transfers, ...goods],
  ],
  planets: goods,
};

function nameOf({ list, id }: Pick<Change, "list" | "id">): string {
  return `${list === "ships" ? "ship" : "planet"} ${id}`;
}

function ownThing(client: Client, which: Pick<Change, "list" | "id">): Thing {
  const thing = which.list === "ships" ? client.getShip?.(which.id) : client.getPlanet?.(which.id);
  if (thing?.id !== which.id || !isOwn(client, thing)) {
    throw new Error(`the client does not have ${nameOf(which)} as yours`);
  }
  return thing;
}

/** From the values that the client has now. */
export function changesFor(client: Client, entry: Assignment[]): Change[] {
  return entry.flatMap(({ list, id, values }) => {
    const thing = ownThing(client, { list, id });
    // What is put back has to find the ship's other orders, and its hold, as it left them.
    const watched = list === "ships" ? [...assignable.ships, "ammo"].filter((member) => member in thing) : [];
    return [...new Set([...Object.keys(values), ...watched])].map((member) => {
      const from = thing[member];
      const to = values[member] ?? from;
      if ((typeof from !== "number" && typeof from !== "string") || typeof to !== typeof from) {
        throw new Error(`the client is not as expected: ${nameOf({ list, id })} has no such ${member}`);
      }
      return { list, id, member, from, to: to as Value };
    });
  });
}

export function reversed(changes: Change[]): Change[] {
  return changes.map((change) => ({ ...change, from: change.to, to: change.from }));
}

/** The server refuses a turn in which goods appear or vanish at a place. */
function checkBalance(client: Client, changes: Change[]): void {
  const gains = new Map<string, number>();
  for (const change of changes) {
    const good = change.member.replace(/^transfer/, "");
    if (goods.includes(good)) {
      if (!Number.isInteger(change.to) || Number(change.to) < 0) {
        throw new Error(`${nameOf(change)} would have ${change.to} ${good}`);
      }
      const { x, y } = ownThing(client, change);
      const what = `${good} at (${String(x)},${String(y)})`;
      gains.set(what, (gains.get(what) ?? 0) + Number(change.to) - Number(change.from));
    }
  }
  for (const [what, gain] of gains) {
    if (gain !== 0) {
      throw new Error(`the ${what} would not balance`);
    }
  }
}

/** Makes all the changes, or throws and makes none. The client saves what is marked as changed. */
export function apply(client: Client, changes: Change[]): void {
  if (whyReadOnly(client) !== "") {
    throw new Error("Warpline may only read this turn");
  }
  const steps: { thing: Thing; member: string; from: unknown; to: Value }[] = [];
  for (const change of changes) {
    const { member, from, to } = change;
    const thing = ownThing(client, change);
    if (thingsIn(thing.waypoints).length > 0) {
      throw new Error(`${nameOf(change)} has later waypoints`);
    }
    if (thing[member] !== from) {
      throw new Error(`the ${member} of ${nameOf(change)} has been changed since`);
    }
    if (from !== to) {
      if (!assignable[change.list].includes(member)) {
        throw new Error(`Warpline does not set ${member}`);
      }
      steps.push({ thing, member, from, to });
    }
  }
  checkBalance(client, changes);
  for (const thing of new Set(steps.map((step) => step.thing))) {
    steps.push({ thing, member: "changed", from: thing.changed, to: 1 });
  }
  const refused = steps.findIndex(({ thing, member, to }) => !assign(thing, member, to));
  if (refused >= 0) {
    for (const { thing, member, from } of steps.slice(0, refused + 1)) {
      assign(thing, member, from);
    }
    throw new Error("the client did not take the new values");
  }
}

function assign(thing: Thing, member: string, value: unknown): boolean {
  try {
    thing[member] = value;
    return thing[member] === value;
  } catch {
    return false;
  }
}
