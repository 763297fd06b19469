// A box over the page. Safari has <dialog> only from 15.4.
import { button, make } from "./dom.js";
import { shrinkToFit } from "./fitting.js";

let open = null;

export function closeDialog() {
  open?.backdrop.remove();
  open?.opener.focus();
  open = null;
}

export const fitDialog = () => open && shrinkToFit(open.backdrop.firstChild, 0.65);

// The last button closes it, and has the keyboard's focus.
export function openDialog(id, title, contents, closing = "Close", beside = []) {
  closeDialog();
  const close = button(closing, closeDialog, "done");
  const box = make("div", "dialog", make("h2", "", title), ...contents, make("div", "choices", ...beside, close));
  box.id = id;
  box.setAttribute("role", "dialog");
  box.setAttribute("aria-modal", "true");
  box.setAttribute("aria-label", title);
  const backdrop = make("div", "backdrop", box);
  backdrop.addEventListener("click", (event) => event.target === backdrop && closeDialog());
  open = { backdrop, opener: document.activeElement };
  document.body.append(backdrop);
  fitDialog();
  close.focus({ preventScroll: true });
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") closeDialog();
  if (event.key !== "Tab" || !open) return;
  event.preventDefault();
  const buttons = [...open.backdrop.querySelectorAll("button:enabled")];
  const step = event.shiftKey ? buttons.length - 1 : 1;
  buttons[(buttons.indexOf(document.activeElement) + step) % buttons.length]?.focus();
});
