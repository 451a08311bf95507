// A player at the stand-in in headless Chromium, and the native program to hold the script against.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { root, serve, turnIn } from "./stand-in/server.js";

const samples = process.env.WARPLINE_SAMPLES ?? join(root, "../shared");
export const needsSamples = { skip: !existsSync(join(samples, "games")) && "the sample games are not here" };
export const sampleTurn = (path) => turnIn(join(samples, path));

const scratch = mkdtempSync(join(tmpdir(), "warpline-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));
export const scratchPath = (name) => join(scratch, name);

export function fileWith(name, content) {
  writeFileSync(scratchPath(name), typeof content === "string" ? content : JSON.stringify(content));
  return scratchPath(name);
}

export function native(...words) {
  const options = { encoding: "utf8", maxBuffer: 1 << 26, env: { HOME: scratch } };
  const { stdout, stderr, status } = spawnSync(
    join(root, "build/bin/warpline"),
    [...words, "--json"],
    options,
  );
  assert.ok(status === 0 || status === 1, stderr);
  return JSON.parse(stdout);
}

export function launch() {
  const onPath = () => execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
  return chromium.launch({ executablePath: process.env.WARPLINE_CHROMIUM ?? onPath() });
}

export const shipIn = (turn, id) => turn.ships.find((ship) => ship.id === id);

export class Player {
  requests = [];
  questions = [];
  agrees = false;

  static async at(browser, turn, options = "") {
    const player = new Player();
    player.server = await serve(turn);
    const context = await browser.newContext({ viewport: { width: 1100, height: 760 } });
    context.setDefaultTimeout(60_000);
    context.on("request", (request) => player.requests.push(request.url()));
    player.page = await context.newPage();
    player.page.on("dialog", (dialog) => {
      player.questions.push(dialog.message());
      return player.agrees ? dialog.accept() : dialog.dismiss();
    });
    await player.visit(options);
    return player;
  }

  async visit(options = "") {
    await this.page.goto(`${this.server.address}?${options}`);
    await this.page.waitForFunction(() => window.vgap?.ships);
  }

  /** Holds what the script promises in every game. */
  async leave() {
    const { errors, privateReads } = await this.page.evaluate(() => ({ ...window.standIn, turn: null }));
    await this.page.context().close();
    this.server.close();
    assert.deepEqual({ errors, privateReads }, { errors: [], privateReads: [] });
    const ofTheStandIn = /^(\?.*|turn\.json|next|client\.js|map\.js|warpline\.user\.js)?$/;
    const isOurs = (url) =>
      !url.startsWith("blob:") && !ofTheStandIn.test(url.replace(this.server.address, ""));
    assert.deepEqual(this.requests.filter(isOurs), []);
  }

  button(name, within = this.page) {
    return within.getByRole("button", { name });
  }

  card(text) {
    return this.page.locator(".card.trouble", { hasText: text });
  }

  async openInbox() {
    await this.page.locator("#warpline-item, #warpline-launcher button").click();
    await this.settled();
  }

  /** Until the page is current, and has all its fixes. */
  settled() {
    return this.page.locator('.page .content[aria-busy="false"]:not([inert])').waitFor();
  }

  /** Returns what the page then says. */
  async press(name, within) {
    await this.button(name, within).first().click();
    await this.settled();
    return this.page.getByRole("status").textContent();
  }

  async download(name) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), this.button(name).click()]);
    await file.saveAs(scratchPath(file.suggestedFilename()));
    return scratchPath(file.suggestedFilename());
  }

  /** Waits until `act` has led the script to show its page or its panel anew. */
  async renewedBy(act) {
    const shown = await this.page.locator(".content > *").last().elementHandle();
    await act();
    await this.page.waitForFunction((old) => !old.isConnected, shown);
  }

  async loadPlan(path) {
    await this.renewedBy(() => this.page.locator("input[type=file]").setInputFiles(path));
    await this.settled();
    return this.page.getByRole("status").textContent();
  }

  /** Changes a ship as the player would in the client. */
  order(id, values) {
    const change = ([ship, given]) => void Object.assign(vgap.getShip(ship), given, { changed: 1 });
    return this.renewedBy(() => this.page.evaluate(change, [id, values]));
  }

  /** As the server has it once the client has saved. */
  savedTurn() {
    return this.page
      .evaluate(() => (window.standIn.save(), JSON.stringify(window.standIn.turn)))
      .then(JSON.parse);
  }

  async endTurn() {
    const turn = await this.page.evaluate(() => vgap.settings.turn);
    this.agrees = true;
    await this.page.locator("#end-turn").click();
    await this.page.waitForFunction((last) => vgap.settings.turn > last, turn);
  }
}

/** Runs `play` with a player at that turn. */
export async function playing(browser, turn, options, play) {
  const player = await Player.at(browser, await turn, options);
  try {
    await play(player, player.page);
  } finally {
    await player.leave();
  }
}

const memberFor = { fuel: "neutronium", money: "megacredits", friendly_code: "friendlycode" };

/**
 * Enters the waiting orders, and holds the server's turn equal to the one before with the changes of the native
 * program's checklist. Returns their number.
 */
export async function enterAsListed(player) {
  await player.download("Save the turn");
  const plan = await player.download("Save the plan");
  const checklist = native("orders", plan);
  const expected = await player.savedTurn();
  for (const { ship: id, field, to } of checklist.changes) {
    const ship = shipIn(expected, id);
    if (field === "waypoints") {
      [ship.targetx, ship.targety] = to[0];
    } else {
      assert.ok((memberFor[field] ?? field) in ship, field);
      ship[memberFor[field] ?? field] = to;
    }
  }
  for (const { id, field, to } of checklist.planets) {
    expected.planets.find((planet) => planet.id === id)[memberFor[field] ?? field] = to;
  }
  if (checklist.changes.length > 0) {
    assert.equal(await player.press("Enter these orders"), "The orders are entered.");
  }
  assert.deepEqual(await player.savedTurn(), expected);
  assert.equal(await player.button("Enter these orders").count(), 0);
  return checklist.changes.length;
}
