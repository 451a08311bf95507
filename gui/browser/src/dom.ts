// Texts reach the page only as text nodes, so a ship's name can never be markup.

import { attempt } from "./guard";
import style from "./style.css";

export type Child = Node | string | false | null | undefined;

export function fill<Parent extends Element>(parent: Parent, ...children: Child[]): Parent {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
  return parent;
}

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = "",
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return fill(Object.assign(document.createElement(tag), { className }), ...children);
}

export function paragraphs(texts: string[], className = ""): HTMLElement[] {
  return texts.map((text) => element("p", className, text));
}

export function button(label: string, onClick: () => unknown, className = ""): HTMLButtonElement {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", (event) => {
    // The second half of a double click could hit what has taken this button's place.
    if (event.detail <= 1) {
      attempt(onClick);
    }
  });
  return made;
}

/** Shields `content` from the client's styles, and the client from what is clicked and typed in it. */
export function island(id: string, content: HTMLElement): HTMLElement {
  const host = Object.assign(document.createElement("div"), { id });
  host.attachShadow({ mode: "open" }).append(element("style", "", style), content);
  for (const type of ["click", "dblclick", "mousedown", "pointerdown", "touchstart", "wheel", "keydown"]) {
    host.addEventListener(type, (event) => event.stopPropagation(), { passive: true });
  }
  return host;
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
