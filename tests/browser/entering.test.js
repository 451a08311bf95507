// The last check before the client's objects change, with entries that no engine should send.

import assert from "node:assert/strict";
import { test } from "node:test";
import { apply, changesFor } from "../../build-addon/entering.mjs";
import { demoTurn } from "./stand-in/server.js";

const demo = await demoTurn();

function newClient() {
  const client = { ...structuredClone(demo), registerPlugin() {}, save() {} };
  client.getShip = (id) => client.ships.find((ship) => ship.id === id);
  client.getPlanet = (id) => client.planets.find((planet) => planet.id === id);
  return client;
}

const ship = (id, values) => ({ list: "ships", id, values });
const planet = (id, values) => ({ list: "planets", id, values });
const enter = (client, entry) => apply(client, changesFor(client, entry));
const things = ({ ships, planets }) => JSON.stringify([ships, planets]);

test("both sides of a load are marked for saving, and nothing else is", () => {
  const client = newClient();
  enter(client, [ship(3, { neutronium: 40 }), planet(3, { neutronium: 390 }), ship(4, { warp: 5 })]);
  const marked = [...client.ships, ...client.planets].filter(({ changed }) => changed === 1);
  assert.deepEqual(
    marked.map(({ name, neutronium }) => [name, neutronium]),
    [
      ["Late Again", 40],
      ["Brindle", 390],
    ],
  );
});

test("goods that go into a transfer balance", () => {
  const client = newClient();
  enter(client, [
    ship(3, { tritanium: 20, transfertritanium: 100, transfertargettype: 1, transfertargetid: 3 }),
  ]);
  assert.equal(client.getShip(3).transfertritanium, 100);
});

for (const [entry, cause] of [
  [[ship(3, { neutronium: 40 })], /neutronium at \(1835,1972\) would not balance/],
  [[ship(3, { neutronium: 40 }), planet(2, { neutronium: 390 })], /would not balance/],
  [[ship(3, { neutronium: 431 }), planet(3, { neutronium: -1 })], /planet 3 would have -1/],
  [[ship(3, { damage: 5 })], /does not set damage/],
  [[planet(3, { name: "Other" })], /does not set name/],
  [[ship(3, { warp: "9" })], /not as expected/],
  [[ship(21, { warp: 9 })], /ship 21 as yours/],
  [[ship(1, { warp: 9 })], /ship 1 has later waypoints/],
]) {
  test(`nothing is entered if ${cause.source}`, () => {
    const client = newClient();
    assert.throws(() => enter(client, [ship(4, { warp: 1 }), ...entry]), cause);
    assert.equal(things(client), things(demo));
  });
}

test("if one object does not take its value, the others get theirs back", () => {
  const client = newClient();
  Object.freeze(client.getPlanet(3));
  const entry = [ship(3, { neutronium: 40, warp: 1 }), planet(3, { neutronium: 390 })];
  assert.throws(() => enter(client, entry), /did not take/);
  assert.equal(things(client), things(demo));
});

test("nothing is entered in a window that does not save", () => {
  const client = Object.assign(newClient(), { readOnly: true });
  assert.throws(() => enter(client, [ship(4, { warp: 1 })]), /only read/);
});
