// Times the script in the stand-in: from its start in a page that has the turn, with the inbox open.

import { readFileSync } from "node:fs";
import { launch, Player, sampleTurn } from "./support.js";

const turns = [
  "games/nu-647941/turn41.json",
  "games/nu-628580/turn111.json",
  "games/nu-older/21094-p3-t91.json.gz",
  "cases/all-ships-moving.json.gz",
];

/** Runs in the page. A timer that comes late shows how long the page's thread was busy. */
async function timeTheScript() {
  const pause = () => new Promise((resolve) => setTimeout(resolve, 1));
  const inPage = (selector) => document.getElementById("warpline-page")?.shadowRoot.querySelector(selector);
  let busy = 0;
  async function until(condition) {
    const start = performance.now();
    for (let last = start; !condition(); last = performance.now()) {
      await pause();
      busy = Math.max(busy, performance.now() - last);
    }
    return performance.now() - start;
  }
  document.head.append(Object.assign(document.createElement("script"), { src: "warpline.user.js" }));
  const start = await until(() => document.getElementById("warpline-item"));
  document.getElementById("warpline-item").click();
  const cards = start + (await until(() => inPage(".content[aria-busy]")));
  const fixes = cards + (await until(() => inPage('.content[aria-busy="false"]')));
  const count = inPage(".content").querySelectorAll(".trouble").length;
  [...inPage("header").querySelectorAll("button")].find((button) => button.textContent === "Haul").click();
  const haul = await until(() => inPage(".haul"));
  const offer = inPage(".haul button");
  offer?.click();
  await until(() => !offer || inPage(".content[inert]"));
  const entering = await until(() => inPage(".content:not([inert])"));
  return { count, cards, fixes, haul, entering, busy };
}

/** Of the page's process, which has the workers too. */
async function memoryOf(browser, field) {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const kibOf = ({ id }) =>
    Number(readFileSync(`/proc/${id}/status`, "utf8").match(`${field}:\\s*(\\d+)`)[1]);
  return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(kibOf)) / 1024;
}

const rows = {};
for (const path of turns) {
  const browser = await launch();
  const player = await Player.at(browser, await sampleTurn(path), "bare");
  const before = await memoryOf(browser, "VmRSS");
  const { count, cards, fixes, haul, entering, busy } = await player.page.evaluate(timeTheScript);
  const peak = await memoryOf(browser, "VmHWM");
  const figures = {
    cards: count,
    "cards (ms)": cards,
    "all fixes": fixes,
    haul,
    entering,
    "page busy": busy,
    "MiB more": peak - before,
    "MiB in all": peak,
  };
  rows[path] = Object.fromEntries(Object.entries(figures).map(([name, value]) => [name, Math.round(value)]));
  await player.leave();
  await browser.close();
}
console.table(rows);
