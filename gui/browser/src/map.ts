// The selected ship on the client's map: its path is drawn, and a panel has the words.

import type { Actions } from "./actions";
import { currentClient, isOwn } from "./client";
import { button, element, fill, island, paragraphs } from "./dom";
import { attempt, explain } from "./guard";
import { offerView, undoButton } from "./offers";
import type { Part, Path } from "./replies";
import { Lane, type Basis, type Watch } from "./watch";

interface Stroke {
  path: Path;
  colour: string;
  dashes: number[];
  /** So that the two paths' figures do not cover each other. */
  labelDrop: number;
}

export class ShipOnMap {
  private readonly title = element("h2");
  private readonly closer = button("Close", () => this.close(), "quiet");
  private readonly status = element("p");
  private readonly content = element("div", "content");
  private readonly routePlace = element("div", "route");
  private readonly host = island(
    "warpline-ship",
    element("div", "panel", element("div", "row", this.title, this.closer), this.content, this.status),
  );
  private readonly lane = new Lane();
  private ship?: number;
  private strokes: Stroke[] = [];

  constructor(
    private readonly actions: Actions,
    private readonly watch: Watch,
  ) {
    actions.listen(({ text, isFailure, hasChangedClient }) => {
      fill(this.status, text).className = isFailure ? "warning" : "note";
      // The ship's own screen would go on showing the old orders.
      if (hasChangedClient && this.ship !== undefined) {
        const { ship } = this;
        attempt(() => currentClient()?.map?.selectShip?.(ship));
      }
    });
  }

  /** The ship that the client has selected, if it is the player's. */
  select(): void {
    const client = currentClient();
    const ship = client?.shipScreen?.ship;
    if (client === undefined || ship === undefined || !isOwn(client, ship) || !(Number(ship.id) > 0)) {
      this.close();
    } else if (ship.id !== this.ship) {
      this.close();
      this.ship = Number(ship.id);
      this.follow(this.watch.basis);
    }
  }

  close(): void {
    this.ship = undefined;
    this.lane.stop();
    this.host.remove();
    fill(this.status);
    this.setStrokes([]);
  }

  follow(basis: Basis | undefined): void {
    const { ship } = this;
    if (basis === undefined || ship === undefined) {
      return;
    }
    basis.stale.addEventListener("abort", () => {
      this.content.inert = true;
      this.setStrokes([]);
    });
    attempt(
      () => this.lane.ask(basis, { command: "ship", ship }, (part) => this.show(basis, part)),
      (error) => {
        fill(this.routePlace, element("p", "warning", `Warpline has no answer: ${explain(error)}.`));
      },
    );
  }

  draw(): void {
    const map = currentClient()?.map;
    const pen = map?.ctx;
    if (pen === undefined || map?.screenX === undefined || map.screenY === undefined) {
      return;
    }
    for (const { path, colour, dashes, labelDrop } of this.strokes) {
      const points = path.map(({ at }) => ({ x: map.screenX?.(at[0]) ?? 0, y: map.screenY?.(at[1]) ?? 0 }));
      pen.save();
      try {
        Object.assign(pen, {
          strokeStyle: colour,
          fillStyle: colour,
          lineWidth: 2,
          font: "bold 12px sans-serif",
          textAlign: "left",
        });
        pen.setLineDash(dashes);
        pen.beginPath();
        for (const { x, y } of points) {
          pen.lineTo(x, y);
        }
        pen.stroke();
        points.forEach(({ x, y }, turn) => {
          const isLast = turn === points.length - 1;
          pen.beginPath();
          pen.arc(x, y, isLast ? 5 : turn > 0 ? 3 : 0, 0, 2 * Math.PI);
          pen.fill();
          if (turn === 1 || isLast) {
            pen.fillText(path[turn]?.label ?? "", x + 9, y + labelDrop);
          }
        });
      } finally {
        pen.restore();
      }
    }
  }

  private setStrokes(strokes: Stroke[]): void {
    if (strokes.length > 0 || this.strokes.length > 0) {
      this.strokes = strokes;
      attempt(() => currentClient()?.map?.draw?.());
    }
  }

  private show(basis: Basis, { trip, route }: Part): void {
    if (trip) {
      fill(this.title, trip.title);
      fill(
        this.content,
        ...paragraphs(trip.lines, trip.in_trouble ? "warning" : ""),
        ...paragraphs(trip.warnings, "warning"),
        trip.reasons.length > 0 && element("p", "note", `An estimate: ${trip.reasons.join("; ")}.`),
        fill(this.routePlace, element("p", "note looking", "Looking for the route to take…")),
        undoButton(this.actions, basis, this.ship),
      ).inert = false;
      document.body.append(this.host);
      const colour = trip.in_trouble ? "#ff7b72" : "#6cb6ff";
      this.setStrokes([{ path: trip.path, colour, dashes: [], labelDrop: -8 }]);
    } else if (route) {
      const offer =
        route.offer && offerView(this.actions, basis, `the route for ship ${String(this.ship)}`, route.offer);
      fill(this.routePlace, element("p", "", route.text), offer);
      if (route.path) {
        this.setStrokes([
          ...this.strokes,
          { path: route.path, colour: "#58c58b", dashes: [6, 4], labelDrop: 26 },
        ]);
      }
    }
  }
}
