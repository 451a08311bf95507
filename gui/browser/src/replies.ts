// What the engine is asked, and the parts of its replies. core/live/answer_live.hpp is the other side.

export type Question = { command: string } & Record<string, unknown>;

export interface Line {
  kind: "place" | "ship" | "step" | "remark" | "warning" | "note";
  text: string;
}

export type Value = number | string;

/** New values for the members of one of the client's objects. */
export interface Assignment {
  list: "ships" | "planets";
  id: number;
  values: Record<string, Value>;
}

export interface Orders {
  title: string;
  /** `entry` in words. */
  steps: Line[];
  entry: Assignment[];
  by_hand: Line[];
}

export interface Offer {
  text: string;
  notes: string[];
  risks: string[];
  /** Null if the offer only joins the orders that are waiting. */
  orders: Orders | null;
  plan: string;
}

export interface Card {
  ship: number;
  lines: string[];
  grave: boolean;
}

export interface Conflict {
  ship: number;
  lines: string[];
  take_up: string;
}

export interface Inbox {
  /** The name to save the turn under. */
  file: string;
  attention: number;
  orders: Orders;
  conflicts: Conflict[];
  cards: Card[];
  left: number;
  notes: string[];
  planned: { ship: number; text: string }[];
  /** `plan` is without a ship that the turn no longer has. */
  drops_a_ship: boolean;
  plan: string;
}

export interface Fixes {
  card: number;
  offers: Offer[];
  why_not: string;
}

export interface Haul {
  summary: string;
  lines: string[];
  offer: Offer | null;
}

/** The start, and the end of each turn. */
export type Path = { at: [number, number]; label: string }[];

export interface Trip {
  title: string;
  lines: string[];
  warnings: string[];
  in_trouble: boolean;
  path: Path;
  /** Why it is an estimate. */
  reasons: string[];
}

export interface Route {
  text: string;
  offer?: Offer;
  path?: Path;
}

/** Each part has just one of these. */
export interface Part {
  error?: string;
  refusal?: string;
  inbox?: Inbox;
  perils?: string[];
  fixes?: Fixes;
  safe?: { count: number; plan: string };
  haul?: Haul;
  trip?: Trip;
  route?: Route;
  plan?: string;
  answer?: unknown;
}
