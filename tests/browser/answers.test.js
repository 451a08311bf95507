// The same questions get the same JSON from the script as from the native program.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { demoTurn } from "./stand-in/server.js";
import { fileWith, launch, native, needsSamples, playing, sampleTurn } from "./support.js";

const browser = await launch();
after(() => browser.close());

function wordsFor({ command, ...options }, game) {
  const takesAnOption = ["fuel", "route", "reach", "tow", "load"].includes(command);
  const words = Object.entries(options).flatMap(([key, value]) => [
    `--${key.replaceAll("_", "-")}`,
    ...(value === true ? [] : [String(value)]),
  ]);
  return [command, ...(takesAnOption ? ["--game"] : []), game, ...words];
}

/** The native program reads the whole turn, so this also shows that the script leaves out nothing that counts. */
async function holdEqual(turn, questionsFor) {
  const file = fileWith("whole.json", await turn);
  await playing(browser, turn, "", async (_player, page) => {
    for (const question of questionsFor(native("fleet", file))) {
      const answer = await page.evaluate((asked) => vgap.plugins.warpline.ask(asked), question);
      assert.deepEqual(answer, native(...wordsFor(question, file)), JSON.stringify(question));
    }
  });
}

const onTheWhole = ["fleet", "haul", "planets", "threats", "mines"].map((command) => ({ command }));

test("in the demo", () =>
  holdEqual(demoTurn(), () => [
    ...onTheWhole,
    { command: "fuel", ship: 1, to: "tallow" },
    { command: "tow", ship: 2 },
    { command: "reach", ship: 3 },
    { command: "route", ship: 1 },
    { command: "route", ship: 4, to: "Vesper", jumps: true },
    { command: "route", ship: 1, to: "Vesper", chunnels: true },
    { command: "meet", ships: [1, 3, 5], to: "Tallow" },
    { command: "rescue", ship: 2 },
  ]));

for (const path of ["games/nu-647941/turn41.json", "games/nu-628580/turn111.json"]) {
  test(`in ${path}`, needsSamples, () =>
    holdEqual(sampleTurn(path), ({ ships }) => [
      ...onTheWhole,
      ...ships
        .filter(({ position, waypoint }) => String(position) !== String(waypoint))
        .slice(0, 3)
        .map(({ id }) => ({ command: "route", ship: id })),
    ]),
  );
}
