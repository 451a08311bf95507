// The Planets.nu client's `vgap`. All of it is the client's internals and can change, so each part may be missing.

export type Thing = Record<string, unknown>;

export interface Client extends Thing {
  registerPlugin?: (plugin: object, name: string) => void;
  getShip?: (id: number) => Thing | null | undefined;
  getPlanet?: (id: number) => Thing | null | undefined;
  turnReady?: (...args: unknown[]) => unknown;
  settings?: Thing;
  game?: Thing;
  player?: Thing;
  shipScreen?: { ship?: Thing };
  dash?: { content?: { empty?: () => unknown; append?: (node: Node) => unknown } };
  map?: {
    ctx?: CanvasRenderingContext2D;
    screenX?: (x: number) => number;
    screenY?: (y: number) => number;
    draw?: () => void;
    selectShip?: (id: number) => void;
  };
}

export function currentClient(): Client | undefined {
  return (window as { vgap?: Client | null }).vgap ?? undefined;
}

export function hasTurn(client: Client | undefined): client is Client {
  return (
    typeof client?.settings?.turn === "number" &&
    typeof client.player?.id === "number" &&
    Array.isArray(client.ships)
  );
}

export function isPast(client: Client): boolean {
  return Boolean(client.inHistory) || Number(client.game?.turn) > Number(client.settings?.turn);
}

export function isOwn(client: Client, thing: Thing): boolean {
  return thing.ownerid === client.player?.id;
}

/** Without the copies that a wrapped map has beyond its edges. */
export function thingsIn(list: unknown): Thing[] {
  return (Array.isArray(list) ? (list as Thing[]) : []).filter((thing) => !(Number(thing.id) < 0));
}

const neededFunctions = ["registerPlugin", "getShip", "getPlanet", "save"];
const neededLists = [
  ...["planets", "starbases", "minefields", "ionstorms", "players", "relations"],
  ...["hulls", "engines", "beams", "torpedos"],
];
/** Old turns lack these. A setting of the same name says how many the game has. */
const optionalLists = ["stars", "nebulas", "blackholes"];

/** Why nothing may be changed in the client. Empty if it may. */
export function whyReadOnly(client: Client): string {
  if (isPast(client)) {
    return "This is a past turn.";
  }
  if (client.readOnly) {
    return "The client does not save in this window.";
  }
  const lists = [...neededLists, ...optionalLists.filter((name) => client.settings?.[name])];
  const missing = [
    ...neededFunctions.filter((name) => typeof client[name] !== "function"),
    ...lists.filter((name) => !Array.isArray(client[name])),
    ...(typeof client.game?.id === "number" ? [] : ["game"]),
  ];
  return missing.length > 0 ? `The client is not as expected: it has no ${missing.join(", ")}.` : "";
}

export function hasUnsavedChanges(client: Client): boolean {
  return [...thingsIn(client.ships), ...thingsIn(client.planets)].some((thing) => Boolean(thing.changed));
}
