// The script in clients that are late, old, odd or showing a past turn, and what it asks and keeps.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { demoTurn } from "./stand-in/server.js";
import { fileWith, launch, native, playing, shipIn } from "./support.js";

const browser = await launch();
after(() => browser.close());

const inTheDemo = (options, play) => () => playing(browser, demoTurn(), options, play);
const takeTheFix = (player) => player.press(/^Load 129 kt more/);
const fuelOf = async (player, id) => shipIn(await player.savedTurn(), id).neutronium;

for (const options of ["late=1000", "mobile"]) {
  test(
    `a fix is one click with ${options}`,
    inTheDemo(options, async (player) => {
      await player.openInbox();
      await takeTheFix(player);
      assert.equal(await fuelOf(player, 3), 159);
    }),
  );
}

for (const [options, why] of [
  ["past", "This is a past turn."],
  ["without=save", "it has no save."],
  ["without=registerPlugin,getShip,dash", "it has no registerPlugin, getShip."],
  ["without=ionstorms", "it has no ionstorms."],
]) {
  test(
    `with ${options} it only reads, says why and shows the checklist`,
    inTheDemo(options, async (player, page) => {
      const before = await player.savedTurn();
      await player.openInbox();
      assert.ok((await page.locator(".page").textContent()).includes(why));
      await takeTheFix(player);
      assert.match(await page.locator(".orders").textContent(), /Load 129 kt of fuel from Brindle/);
      assert.equal(await page.locator("button.enters").count(), 0);
      assert.deepEqual(await player.savedTurn(), before);
    }),
  );
}

test(
  "a past turn, another player and another game leave the plan alone",
  inTheDemo("", async (player, page) => {
    await player.openInbox();
    await player.press("Leave it", player.card("Late Again"));
    const turn = await player.savedTurn();
    await player.visit("past");
    await player.openInbox();
    await takeTheFix(player);
    await player.visit();
    for (const other of [{ game: { id: 2 } }, { player: { id: 8, raceid: 8 }, ships: [] }]) {
      await page.evaluate((loaded) => window.standIn.load(loaded), { ...turn, ...other });
      await player.openInbox();
      assert.equal(await player.button(/^(Undo|Show what you left)/).count(), 0);
    }
    await player.visit();
    await player.openInbox();
    assert.equal(await page.locator(".orders").count(), 0);
    await player.press("Show what you left (1)");
    assert.equal(await player.card("Late Again").count(), 1);
  }),
);

test(
  "the inbox follows the player's orders, and an offer for older ones does nothing",
  inTheDemo("", async (player, page) => {
    await player.openInbox();
    await player.order(9, { targetx: 2076, targety: 2164, neutronium: 3 });
    await player.settled();
    assert.equal(await player.card("Small Change").count(), 1);

    await player.button(/^Load 129 kt more/).evaluate((button) => {
      vgap.getPlanet(3).neutronium = 50;
      button.click();
    });
    await player.settled();
    assert.match(await page.getByRole("status").textContent(), /^Nothing was changed: the turn has changed/);
    assert.equal(await fuelOf(player, 3), 30);
  }),
);

test(
  "undo keeps off what the player has changed since",
  inTheDemo("", async (player) => {
    await player.openInbox();
    await takeTheFix(player);
    await player.order(3, { targetx: 1900 });
    await player.settled();
    assert.equal(
      await player.press("Undo"),
      "Nothing was changed: the targetx of ship 3 has been changed since.",
    );
    assert.equal(await fuelOf(player, 3), 159);
  }),
);

test(
  "a ship with later waypoints stays on the checklist, and the others are entered",
  inTheDemo("", async (player, page) => {
    const before = await player.savedTurn();
    await player.openInbox();
    await player.press("Add all safe fixes (2)");
    await player.press("Enter these orders");
    assert.match(await page.locator(".by-hand").textContent(), /Patient Ox has later waypoints/);
    assert.deepEqual(shipIn(await player.savedTurn(), 1), shipIn(before, 1));
    assert.equal(await fuelOf(player, 3), 159);
  }),
);

test(
  "End Turn asks once, about what is entered, and never blocks",
  inTheDemo("", async (player, page) => {
    const ended = () => page.evaluate(() => window.standIn.endedTurns);
    await player.openInbox();
    await player.press("Add all safe fixes");
    await page.locator("#end-turn").click();
    assert.match(player.questions.join(), /not entered yet.*Light Fingers runs dry.*Late Again runs dry/s);
    assert.equal(await ended(), 0);
    await page.locator("#end-turn").click();
    assert.deepEqual([player.questions.length, await ended()], [1, 1]);
  }),
);

test("End Turn sees an order of the last moment, and is silent if all is well", async () => {
  const turn = await demoTurn();
  turn.ships = [shipIn(turn, 9)];
  await playing(browser, turn, "", async (player, page) => {
    await player.openInbox();
    await player.endTurn();
    assert.deepEqual(player.questions, []);
    await player.openInbox();
    await page.evaluate(() => {
      Object.assign(vgap.getShip(9), { targetx: 2300, warp: 9 });
      vgap.turnReady(true);
      vgap.turnReady(true);
    });
    await page.waitForFunction(() => window.standIn.endedTurns === 2);
    assert.match(player.questions.join(), /Small Change runs dry/);
  });
});

test(
  "a broken engine, map or store harms neither the client nor End Turn",
  inTheDemo("", async (player, page) => {
    await page.evaluate(() => {
      indexedDB.open = vgap.map.screenX = () => {
        throw new Error("broken");
      };
    });
    await player.openInbox();
    await takeTheFix(player);
    assert.match(await page.locator(".page").textContent(), /This browser does not keep the plan/);
    await player.press("Undo the fix");
    await player.press("Leave it");

    await page.evaluate(() => {
      vgap.shipScreen = { ship: vgap.getShip(3) };
      vgap.plugins.warpline.loadship();
    });
    await page.locator(".panel .offer").waitFor();
    await page.evaluate(() => vgap.plugins.warpline.draw());

    await page.evaluate(() => (window.Worker = undefined));
    await page.evaluate(() => (vgap.getShip(3).warp = 7));
    await page.getByRole("status").getByText("Warpline has no answer").waitFor();
    assert.equal(await player.button("Save the plan", page.locator("header")).count(), 1);
    await page.locator("#end-turn").click();
    await page.waitForFunction(() => window.standIn.endedTurns === 1);
    assert.deepEqual(player.questions, []);
  }),
);

test("names stay text", async () => {
  const markup = '<img src="x" onerror="window.ran=1">';
  const turn = await demoTurn();
  shipIn(turn, 3).name = turn.planets[2].name = turn.settings.name = markup;
  await playing(browser, turn, "", async (player, page) => {
    await player.openInbox();
    assert.equal(await player.card(`Ship 3 ${markup} runs dry`).count(), 1);
    await player.press("Add all safe fixes");
    await page.evaluate(() => vgap.map.selectShip(3));
    await page.locator(".panel h2", { hasText: markup }).waitFor();
    assert.equal(await page.locator("img").count(), 0);
  });
});

test(
  "the saved turn has nothing private, and gives the planner the same answers",
  inTheDemo("", async (player) => {
    await player.openInbox();
    const saved = await player.download("Save the turn");
    assert.doesNotMatch(readFileSync(saved, "utf8"), /SECRET|password|savekey|username/);
    assert.deepEqual(
      native("fleet", saved),
      native("fleet", fileWith("whole.json", await player.savedTurn())),
    );
  }),
);

test(
  "a file that is no plan for this game is refused, and loses nothing",
  inTheDemo("", async (player) => {
    await player.openInbox();
    await player.press("Add all safe fixes");
    const other = fileWith("other.warpline", "");
    native("fleet", fileWith("other.json", { ...(await demoTurn()), game: { id: 2 } }), "--save", other);
    assert.match(
      await player.loadPlan(other),
      /^Nothing was changed: .*it is for game 2, and this is game 1/,
    );
    assert.match(
      await player.loadPlan(fileWith("notes.warpline", "my notes")),
      /^Nothing was changed: notes.warpline/,
    );
    assert.equal(await player.button("Enter these orders").count(), 1);
  }),
);

test(
  "a kept plan for a later turn, or one that another window has changed, is not written over",
  inTheDemo("", async (player, page) => {
    const first = await player.savedTurn();
    await player.endTurn();
    await player.openInbox();
    const second = await page.context().newPage();
    await second.goto(page.url());
    await second.locator("#warpline-item").click();
    await second.getByRole("button", { name: "Leave it" }).first().click();
    await second.getByRole("button", { name: "Undo" }).waitFor();
    await second.close();
    assert.match(await player.press("Leave it"), /another window has changed the plan/);

    await page.evaluate((turn) => window.standIn.load(turn), first);
    await player.openInbox();
    assert.match(await page.locator(".page").textContent(), /cannot be used: the plan is for turn 25/);
    assert.match(await takeTheFix(player), /^Nothing was changed/);
    assert.match(readFileSync(await player.download("Save that plan"), "utf8"), /"turn": 25/);
    assert.equal(await player.button("Start a new plan").count(), 0);
  }),
);

test(
  "a kept plan that cannot be read stays until the player gives it up",
  inTheDemo("", async (player, page) => {
    await player.openInbox();
    await player.press("Leave it");
    await page.evaluate(async () => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const store = (await done(indexedDB.open("warpline")))
        .transaction("plans", "readwrite")
        .objectStore("plans");
      await done(store.put({ plan: '{"format": "warpline-plan", "version": 99}' }, "1/5"));
    });
    await player.visit();
    await player.openInbox();
    assert.match(await takeTheFix(player), /^Nothing was changed/);
    await player.press("Start a new plan");
    assert.equal(await takeTheFix(player), "The orders are entered.");
  }),
);
