// The way to the page: an item of the dashboard's menu, or a button where the client has no such menu.

import { button, element, island } from "./dom";
import { guarded } from "./guard";
import type { Page } from "./page";

export class Menu {
  private readonly item = Object.assign(element("li"), { id: "warpline-item" });
  private readonly launcher = button("", () => this.page.open(false), "launcher");
  private readonly launcherHost = island("warpline-launcher", this.launcher);

  constructor(private readonly page: Page) {
    this.item.addEventListener(
      "click",
      guarded(() => page.open(true)),
    );
  }

  /** The client builds its dashboard anew for each turn. */
  place(hasTurn: boolean): void {
    const menu = document.getElementById("DashboardMenu");
    if (!hasTurn || menu !== null) {
      this.launcherHost.remove();
    } else if (!this.launcherHost.isConnected) {
      document.body.append(this.launcherHost);
    }
    if (hasTurn && menu !== null && !menu.contains(this.item)) {
      (menu.querySelector("ul") ?? menu).append(this.item);
    }
    if (this.item.textContent !== this.page.title) {
      this.item.textContent = this.launcher.textContent = this.page.title;
    }
  }
}
