// A stand-in for the Planets.nu client, with only what its add-ons are known to use. The address can have:
//   past         a past turn is shown
//   late=MS      `vgap` comes that much later
//   without=A,B  `vgap` lacks these
//   mobile       there is no dashboard
//   bare         the script is not loaded

import { createMap } from "./map.js";

const options = new URLSearchParams(location.search);
const byId = (id) => document.getElementById(id);
const made = (tag, properties) => Object.assign(document.createElement(tag), properties);
const saveEveryMs = 1500;

/** For the tests: the turn as the server has it, what was read that is private, and errors of the page. */
const standIn = (window.standIn = { turn: null, privateReads: [], errors: [], endedTurns: 0, load, save });
addEventListener("error", (event) => standIn.errors.push(event.message));
addEventListener("unhandledrejection", (event) => standIn.errors.push(String(event.reason)));

function callPlugins(hook) {
  // `this` is not the plug-in, and an error in a hook would stop the client.
  Object.values(client.plugins).forEach((plugin) => plugin[hook].call(client));
}

function keepPrivate(object, key, value) {
  const get = () => (standIn.privateReads.push(key), value);
  Object.defineProperty(object, key, { get, set() {}, enumerable: true, configurable: true });
}

const find = (list, id) => list.find((thing) => thing.id === id);
const client = {
  version: options.has("mobile") ? 4 : 3.02,
  plugins: {},
  inHistory: options.has("past"),
  readOnly: false,
  registerPlugin: (plugin, name) => void (client.plugins[name] = plugin),
  getShip: (id) => find(client.ships, id),
  getPlanet: (id) => find(client.planets, id),
  save,
  turnReady: (isReady) => void (isReady && endTurn()),
  dash: {
    content: {
      empty: () => byId("content").replaceChildren(),
      append: (node) => byId("content").append(node),
    },
  },
};
client.map = createMap(client, callPlugins, () => show("map"));

/** Only what is marked reaches the server. */
function save() {
  for (const list of ["ships", "planets"]) {
    for (const thing of client[list].filter((each) => each.changed === 1 && each.id > 0)) {
      const record = find(standIn.turn[list], thing.id);
      Object.keys(record).forEach((key) => (record[key] = structuredClone(thing[key])));
      thing.changed = 0;
    }
  }
}

async function endTurn() {
  save();
  ++standIn.endedTurns;
  const reply = await fetch("next", { method: "POST", body: JSON.stringify(standIn.turn) });
  if (!reply.ok) throw new Error(await reply.text());
  load(await reply.json());
}

function addCopiesBeyondTheEdges() {
  const { mapwidth, mapheight } = client.settings;
  for (const list of [client.ships, client.planets, client.minefields, client.ionstorms]) {
    for (const thing of [...list]) {
      const [dx, dy] = [thing.x - 2000, thing.y - 2000];
      const copy = { ...thing, id: -thing.id };
      if (Math.abs(dx) > mapwidth / 2 - 150)
        list.push({ ...copy, x: thing.x - Math.sign(dx) * (mapwidth + 20) });
      if (Math.abs(dy) > mapheight / 2 - 150)
        list.push({ ...copy, y: thing.y - Math.sign(dy) * (mapheight + 20) });
    }
  }
}

function load(turn) {
  standIn.turn = turn;
  turn.game.turn = turn.settings.turn;
  Object.assign(client, structuredClone(turn));
  ["apikey", "savekey", "messages", "mymessages", "notes"].forEach((key) =>
    keepPrivate(client, key, "SECRET"),
  );
  ["savekey", "email", "username"].forEach((key) => keepPrivate(client.player, key, "SECRET"));
  client.players.forEach((player) => keepPrivate(player, "username", "SECRET"));
  keepPrivate(client.game, "password", "SECRET");
  keepPrivate(client.settings, "gamepassword", "SECRET");
  if (turn.settings.sphere) addCopiesBeyondTheEdges();
  client.myships = client.ships.filter((ship) => ship.ownerid === turn.player.id);
  // As a client may, it hangs its own objects on the turn's.
  client.myships.forEach((ship) => (ship.screen = { ship, client }));
  options
    .get("without")
    ?.split(",")
    .forEach((name) => delete client[name]);

  byId("title").textContent = `Stand-in: ${turn.settings.name}, turn ${turn.settings.turn}`;
  callPlugins("processload");
  client.map.load();
  if (options.has("mobile")) {
    show("map");
    return;
  }
  const menu = made("div", { id: "DashboardMenu" });
  menu.appendChild(made("ul")).append(made("li", { textContent: "Ships", onclick: showShips }));
  byId("dashboard").replaceChildren(menu, made("div", { id: "content" }));
  callPlugins("loaddashboard");
  show("dashboard");
  showShips();
}

function showShips() {
  const table = made("table");
  for (const ship of client.myships.filter((each) => each.id > 0)) {
    const row = Object.assign(table.insertRow(), { onclick: () => client.map.selectShip(ship.id) });
    const cells = [
      ship.id,
      ship.name,
      `${ship.neutronium} kt`,
      `warp ${ship.warp}`,
      `to (${ship.targetx},${ship.targety})`,
    ];
    cells.forEach((text) => (row.insertCell().textContent = text));
  }
  byId("content").replaceChildren(table);
  callPlugins("showsummary");
}

function show(screen) {
  ["dashboard", "map"].forEach((id) => (byId(id).hidden = id !== screen));
  callPlugins(`show${screen}`);
  client.map.draw();
}

byId("to-dashboard").onclick = () => show("dashboard");
byId("to-map").onclick = () => show("map");
byId("end-turn").onclick = () => client.turnReady(true);

if (!options.has("bare")) document.head.append(made("script", { src: "warpline.user.js" }));
const firstTurn = await (await fetch("turn.json")).json();
setTimeout(
  () => {
    window.vgap = client;
    load(firstTurn);
    setInterval(save, saveEveryMs);
  },
  Number(options.get("late")),
);
