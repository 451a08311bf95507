import { Actions } from "./actions";
import { currentClient, hasTurn, type Client } from "./client";
import { EndTurn } from "./end_turn";
import { attempt, guarded } from "./guard";
import { ShipOnMap } from "./map";
import { Menu } from "./menu";
import { Page } from "./page";
import type { Question } from "./replies";
import { Shelf } from "./shelf";
import { Watch } from "./watch";

const lookEveryMs = 400;

function start(): void {
  const shelf = new Shelf();
  const watch = new Watch(shelf);
  const actions = new Actions(watch, shelf);
  const page = new Page(actions, shelf);
  const menu = new Menu(page);
  const map = new ShipOnMap(actions, watch);
  const endTurn = new EndTurn(watch);
  const registered = new WeakSet<Client>();
  watch.follow((basis) => {
    page.follow(basis);
    map.follow(basis);
  });

  const tick = guarded(async () => {
    const client = currentClient();
    if (client !== undefined) {
      attempt(() => register(client));
      attempt(() => endTurn.wrap(client));
    }
    menu.place(hasTurn(client));
    if (!hasTurn(client)) {
      map.close();
    }
    page.tick();
    await watch.look();
  });
  // On a later task, so that our time does not add to the client's.
  const tickSoon = guarded(() => setTimeout(tick));
  const leaveShip = guarded(() => map.close());
  const nothing = (): void => undefined;

  // Old clients need every hook.
  const plugin = {
    processload: guarded(() => {
      map.close();
      tickSoon();
    }),
    loaddashboard: tickSoon,
    showdashboard: leaveShip,
    showsummary: nothing,
    loadmap: nothing,
    showmap: nothing,
    draw: guarded(() => map.draw()),
    loadplanet: leaveShip,
    loadstarbase: leaveShip,
    loadship: guarded(() => map.select()),
    /** For other scripts: a question as the command line would answer it with --json. */
    ask: async (question: Question): Promise<unknown> => (await (await watch.look())?.ask(question))?.answer,
  };

  function register(client: Client): void {
    if (!registered.has(client) && typeof client.registerPlugin === "function") {
      registered.add(client);
      client.registerPlugin(plugin, "warpline");
    }
  }

  // `vgap` may come long after this script.
  tickSoon();
  setInterval(() => {
    if (!document.hidden) {
      tick();
    }
  }, lookEveryMs);
}

attempt(start);
