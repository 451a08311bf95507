// A player goes from turn to turn, and what the script enters is held against the native program's checklist.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { demoTurn } from "./stand-in/server.js";
import {
  enterAsListed,
  fileWith,
  launch,
  native,
  needsSamples,
  playing,
  sampleTurn,
  shipIn,
} from "./support.js";

const browser = await launch();
after(() => browser.close());

test("three turns: a fix, a haul, the orders and an undo", () =>
  playing(browser, demoTurn(), "", async (player, page) => {
    const first = await player.savedTurn();
    await player.openInbox();
    assert.deepEqual(await player.savedTurn(), first, "nothing changes without a click");

    const card = player.card("Late Again");
    assert.match(await card.textContent(), /Load 129 kt of fuel from Brindle, to have 159/);
    assert.equal(await player.press(/^Load 129 kt more/, card), "The orders are entered.");
    const fixed = structuredClone(first);
    shipIn(fixed, 3).neutronium += 129;
    fixed.planets.find(({ name }) => name === "Brindle").neutronium -= 129;
    assert.deepEqual(await player.savedTurn(), fixed);
    assert.equal(await card.count(), 0);

    await player.button("Haul").click();
    await player.press("Take these runs");
    const hauling = await player.savedTurn();
    assert.notDeepEqual(hauling, fixed);
    assert.equal(await player.press("Undo the haul"), "Undone: the haul.");
    assert.deepEqual(await player.savedTurn(), fixed);
    await player.button("Haul").click();
    await player.press("Take these runs");
    assert.deepEqual(await player.savedTurn(), hauling);

    for (const number of [25, 26]) {
      await player.endTurn();
      await player.visit(); // the plan outlasts the page
      await player.openInbox();
      const before = await player.savedTurn();
      assert.equal(before.settings.turn, number);
      assert.ok((await enterAsListed(player)) > 0);
      const entered = await player.savedTurn();
      await player.press("Undo the orders");
      assert.deepEqual(await player.savedTurn(), before);
      await player.press("Enter these orders");
      assert.deepEqual(await player.savedTurn(), entered);
      assert.equal(await page.locator(".conflict").count(), 0);
    }
    const { x, y, neutronium } = shipIn(await player.savedTurn(), 3);
    assert.deepEqual({ x, y, neutronium }, { x: 1902, y: 2078, neutronium: 5 }, "as the fix has promised");
  }));

test("a real turn's haul from the planner is entered as the checklist has it", needsSamples, () =>
  playing(browser, sampleTurn("games/nu-older/21094-p3-t91.json.gz"), "", async (player) => {
    await player.openInbox();
    const plan = fileWith("real.warpline", "");
    native("haul", await player.download("Save the turn"), "--save", plan);
    await player.loadPlan(plan);
    assert.ok((await enterAsListed(player)) > 10);
    await player.endTurn();
    await player.openInbox();
    assert.ok((await enterAsListed(player)) > 0);
  }),
);

test("on a wrapped map a waypoint leads beyond the edge, and the copies are left alone", needsSamples, () =>
  playing(browser, sampleTurn("games/nu-647941/turn41.json"), "", async (player, page) => {
    const copies = () =>
      page.evaluate(() => vgap.ships.filter(({ id }) => id < 0).map(({ warp, changed }) => [warp, changed]));
    const before = await copies();
    assert.ok(before.length > 0);
    const turn = await player.savedTurn();
    const ship = turn.ships.find(
      ({ x, y, ownerid }) => ownerid === turn.player.id && x === 1519 && y === 2279,
    );
    await player.openInbox();
    const plan = fileWith("wrapped.warpline", "");
    native(
      "set",
      await player.download("Save the turn"),
      "--ship",
      `${ship.id}`,
      "--to",
      "2480,2290",
      "--save",
      plan,
    );
    await player.loadPlan(plan);
    await player.press("Enter these orders");
    const { targetx, targety } = shipIn(await player.savedTurn(), ship.id);
    assert.deepEqual([targetx, targety], [2480 - 1020, 2290]);
    assert.deepEqual(await copies(), before);
  }),
);

test("a standing run from the planner goes on by itself, until it is forgotten", () =>
  playing(browser, demoTurn(), "", async (player, page) => {
    await player.openInbox();
    await player.press(/^Load 33 kt/, player.card("Late Again"));
    const plan = fileWith("run.warpline", "");
    const stops = ["--stop", "Tallow:tritanium=+100", "--stop", "Anchorhold:tritanium=-all"];
    native(
      "run",
      await player.download("Save the turn"),
      "--ship",
      "8",
      ...stops,
      "--repeat",
      "--save",
      plan,
    );
    await player.loadPlan(plan);
    assert.equal(await page.locator(".planned .row").count(), 2, "the browser's own route is kept");
    const places = [];
    for (let turn = 0; turn < 3; ++turn) {
      await enterAsListed(player);
      await player.endTurn();
      await player.openInbox();
      places.push(shipIn(await player.savedTurn(), 8).x);
    }
    assert.deepEqual(places, [1880, 1942, 1880]);
    await page.getByText("Ships in the plan").click();
    await player.press("Forget", page.locator(".planned .row", { hasText: "standing run" }));
    assert.equal(await player.button("Enter these orders").count(), 0);
  }));

test("the map shows the true end, and its route is one click", () =>
  playing(browser, demoTurn(), "", async (player, page) => {
    await page.evaluate(() => {
      const { ctx } = vgap.map;
      ctx.fillText = (text) => (window.drawn ??= new Set()).add(text);
      vgap.map.selectShip(3);
    });
    const panel = page.locator(".panel");
    await panel.locator(".offer").waitFor();
    assert.match(await panel.textContent(), /Stops short at \(1851,1998\).*Recommended:.*Waypoint \+32,\+38/);
    assert.deepEqual(await page.evaluate(() => [...window.drawn].filter((text) => / kt$/.test(text))), [
      "0 kt",
      "52 kt",
      "5 kt",
    ]);

    await player.button(/^Load 33 kt/).click();
    await panel.getByText("3 turns to go on the route").first().waitFor();
    await player.button("Undo the route").waitFor();
    const { targetx, targety, warp, neutronium } = shipIn(await player.savedTurn(), 3);
    assert.deepEqual([targetx, targety, warp, neutronium], [1867, 2010, 6, 63]);

    await player.order(3, { warp: 0 });
    await page.locator("#to-dashboard").click();
    await player.openInbox();
    assert.match(
      await page.locator(".conflict").textContent(),
      /Late Again: the plan's orders are set aside/,
    );
    await player.press("Keep mine");
    assert.equal(shipIn(await player.savedTurn(), 3).warp, 0);
    assert.equal(await page.locator(".conflict, .orders").count(), 0);
  }));

test("a ship that the player stops before the turn's orders are entered stays stopped", () =>
  playing(browser, demoTurn(), "", async (player, page) => {
    await player.openInbox();
    await player.press(/^Load 33 kt/, player.card("Late Again"));
    await player.endTurn();
    await player.openInbox();
    assert.match(await page.locator(".orders").textContent(), /Late Again/);
    await player.order(3, { warp: 0 });
    await player.settled();
    assert.match(await page.locator(".conflict").textContent(), /Late Again/);
    assert.equal(await page.locator(".orders").count(), 0);
  }));
