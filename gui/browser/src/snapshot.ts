// Puts the turn together from the client's parts. What is not named here is never read.

import { isOwn, isPast, thingsIn, whyReadOnly, type Client, type Thing } from "./client";

export interface Snapshot {
  /** A Planets.nu turn in JSON, without private data. */
  turn: string;
  number: number;
  /** Tells this player's plan for this game from others. */
  planKey: string;
  isPast: boolean;
  whyReadOnly: string;
  fingerprint: string;
}

const lists = [
  ...["ships", "planets", "starbases", "relations", "races"],
  ...["minefields", "ionstorms", "nebulas", "stars", "blackholes", "wormholes", "artifacts"],
  ...["hulls", "engines", "beams", "torpedos"],
];
const privateSetting = /password|account|email|user|savekey|apikey|discussion/i;

/**
 * The members that hold a plain value in all of these. The client hangs pictures and other objects on the turn's
 * own, some of them in circles.
 */
function plainMembers(things: Thing[]): string[] {
  const plain = new Set<string>();
  const others = new Set(["changed", "note"]);
  for (const thing of things) {
    for (const key in thing) {
      const value = thing[key];
      (typeof value === "object" && value !== null && key !== "waypoints" ? others : plain).add(key);
    }
  }
  return [...plain].filter((key) => !others.has(key));
}

function listJson(things: Thing[]): string {
  return JSON.stringify(things, plainMembers(things));
}

/** Of thousands of entries, most are for parts that a base does not have. */
function stockOf(client: Client): Thing[] {
  return thingsIn(client.stock).filter(({ amount }) => amount !== 0);
}

function planKeyOf(client: Client): string {
  return `${String(client.game?.id)}/${String(client.player?.id)}`;
}

/** Changes with all that a player can change, and is quick enough to be taken often. */
export function fingerprintOf(client: Client): string {
  const own = (list: unknown): Thing[] => thingsIn(list).filter((thing) => isOwn(client, thing));
  const others = [thingsIn(client.starbases), stockOf(client), thingsIn(client.relations)];
  const values: unknown[] = [planKeyOf(client), client.settings?.turn, whyReadOnly(client)];
  for (const thing of [own(client.ships), own(client.planets), ...others].flat()) {
    for (const key in thing) {
      const value = thing[key];
      if (key === "waypoints") {
        values.push(thingsIn(value).map(({ x, y }) => [x, y]));
      } else if (key !== "changed" && typeof value !== "object") {
        values.push(value);
      }
    }
  }
  return JSON.stringify(values);
}

export function snapshotOf(client: Client, fingerprint: string = fingerprintOf(client)): Snapshot {
  const settings = client.settings ?? {};
  const isPublic = (key: string): boolean => !privateSetting.test(key) && typeof settings[key] !== "object";
  const parts = {
    settings: JSON.stringify(settings, Object.keys(settings).filter(isPublic)),
    game: JSON.stringify(client.game ?? {}, ["id", "turn", "status"]),
    player: JSON.stringify(client.player, ["id", "raceid", "activeadvantages"]),
    players: JSON.stringify(thingsIn(client.players), ["id", "raceid"]),
    stock: listJson(stockOf(client)),
    racehulls: JSON.stringify(thingsIn(client.racehulls).map(Number)),
    ...Object.fromEntries(lists.map((name) => [name, listJson(thingsIn(client[name]))])),
  };
  const members = Object.entries(parts).map(([name, json]) => `"${name}":${json}`);
  return {
    turn: `{${members.join()}}`,
    number: Number(settings.turn),
    planKey: planKeyOf(client),
    isPast: isPast(client),
    whyReadOnly: whyReadOnly(client),
    fingerprint,
  };
}
