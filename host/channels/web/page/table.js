// Draws whatever view the host pushes, and sends back what each tapped button means. It knows no game.
import { card, showCentre } from "./cards.js";
import { closeDialog, fitDialog, openDialog } from "./dialog.js";
import { button, called, draw, make, naming, part, write } from "./dom.js";
import { HelpText } from "./help.js";
import { showInvitation } from "./invitation.js";
import { forgetSeatSizes, layOut, narrow } from "./layout.js";
import { recapParts } from "./recap.js";
import { showRules } from "./rules.js";
import { offerToSave } from "./saving.js";
import { isAnswer, markPickedSeats, showSeats } from "./seats.js";
import { HAND, ruledOutIn, TapPanel } from "./taps.js";

const CAPTION_LENGTH = { wide: 130, narrow: 90 }; // A longer answer gets a panel of its own.
const ROOMY = 12; // Players, with whom there is room for two lines of rules.
const panel = new TapPanel(part("taps"), send, () => {
  markPickedSeats(panel);
  layOut(view);
});
const help = new HelpText(part("examples"), () => layOut(view));
let view = null;
let dismissed = null;
let menu = null; // The buttons in the last menu that was opened, and where a view has them.

function post(path, body) {
  if (!view) return;
  fetch(`${path}?run=${view.run}`, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }).catch(() => {});
}

function send(taps, question = view?.question ?? null) {
  post("tap", { picks: taps.map((tap) => tap.meaning), question });
}

function openMenu(title, tapsIn) {
  if (!view || document.body.dataset.status === "gone") return;
  const taps = tapsIn(view);
  menu = { taps, tapsIn };
  const sections = make("div", "sections");
  const choose = (picks) => {
    send(picks, null);
    closeDialog();
  };
  new TapPanel(sections, choose, fitDialog).show(taps, null, { folding: "pickers" });
  openDialog("menu", title, [sections]);
}

function openPlayerMenu(name) {
  const score = view.scores.find((each) => each.name === name);
  openMenu(score.nickname ? `${score.nickname} (${name})` : name, ({ scores }) => scores.find((each) => each.name === name)?.taps ?? []);
}

// A menu goes once any of its buttons is no longer offered, and nothing stays over the good night.
function closeStaleDialog(next) {
  if (next.closed && !view?.closed) closeDialog();
  if (!part("menu")) return;
  const meant = (tap) => JSON.stringify(tap.meaning);
  const offered = new Set(menu.tapsIn(next).map(meant));
  if (!menu.taps.every((tap) => offered.has(meant(tap)))) closeDialog();
}

function rankPile(pile) {
  const cards = make("div", "turned", ...pile.cards.slice(0, 4).map((code) => card(code, "suit")));
  const element = make("div", pile.possible ? "pile" : "pile ruled-out", make("b", "", pile.label), cards);
  element.addEventListener("click", () => panel.pressFor(pile.label));
  element.setAttribute("role", "group");
  element.setAttribute("aria-label", `${pile.label}: ${pile.cards.length} turned${pile.possible ? "" : ", ruled out"}`);
  return element;
}

// A secret pick is made from a shuffled copy of the hand, which then goes, so where the pointer is left says nothing.
function showPick() {
  const taps = view.secret ? view.taps.filter((tap) => tap.group === HAND) : [];
  draw(part("pick"), taps, () =>
    taps
      .map((tap) => [Math.random(), button(card(tap.label), () => send([tap]), "play")])
      .sort(([one], [other]) => one - other)
      .map(([, element]) => element),
  );
}

function showWords() {
  const { recap, closed, scores, drinks } = view;
  const prompt = closed ? (recap?.title ?? "") : view.prompt;
  const up = scores.find((score) => score.asked && prompt.includes(called(score)));
  part("verdict").hidden = !recap && !closed;
  write(part("verdict"), closed ? "Good night" : "Game over");
  part("prompt").classList.toggle("long", prompt.length > 44);
  draw(part("prompt"), [prompt, up?.name], () => naming(prompt, up && called(up)));
  help.show(closed ? (recap?.subtitle ?? "") : view.examples, view.question, closed || view.paused || !view.board.status);
  part("drinks").classList.toggle("long", drinks.join(" ").length > 40);
  // With the totals, so that a second drink like the first arrives as a new one.
  draw(part("drinks"), [drinks, scores.map((score) => score.sips + score.points)], () => drinks.map((text) => make("span", "", text)));
  for (const drink of part("drinks").children) drink.classList.toggle("past", view.drinks_past);
}

function showReplies() {
  // The question is on show already, so only the rest can earn a panel.
  const long = view.reading.replace(view.prompt, "").length > CAPTION_LENGTH[narrow.matches ? "narrow" : "wide"] && !view.closed;
  const reading = part("reading");
  reading.hidden = !long || dismissed === view.question;
  const dismiss = () => {
    dismissed = view.question;
    show(view);
  };
  draw(reading, view.reading, () => [make("p", "", view.reading), button("Close", dismiss)]);
  const captions = view.captions.slice(-2).filter(([, text]) => text && !(long && text === view.reading));
  draw(part("captions"), [view.captions, long, innerWidth, innerHeight], () => captions.map(([who, text]) => make("p", who, text)));
}

function showRecap() {
  const name = (score) => button(called(score), () => openPlayerMenu(score.name), "name");
  draw(part("recap"), [view.recap, view.closed], () => (view.recap ? recapParts(view, view.closed ? undefined : name) : []));
  offerToSave(part("save"), view.closed ? view.picture : "");
}

function showButtons() {
  // The recap is shown in place of the seats.
  const taps = view.recap ? view.taps.map((tap) => ({ ...tap, seat: "" })) : view.taps;
  const seats = view.scores.filter((score) => isAnswer(score, taps.find((tap) => tap.seat === score.name))).map((score) => score.name);
  panel.show(taps, view.question, { ruledOut: ruledOutIn(view.board), folding: narrow.matches ? "large" : "", seats });
  showPick();
}

// Variations alone go beside the title. House rules get a line to themselves.
function placeRules() {
  const before = view.house_rules.length || narrow.matches ? document.querySelector("header") : part("status");
  if (before.nextElementSibling !== part("rules")) before.after(part("rules"));
}

function showStatus({ closed, status, sign }) {
  document.body.dataset.status = closed ? "closed" : status;
  write(part("sign").lastElementChild, sign);
}

function show(next) {
  view = next;
  const { board } = view;
  const { body } = document;
  body.classList.toggle("over", Boolean(view.recap));
  body.classList.toggle("closed", view.closed);
  body.classList.toggle("bare", !board.row.length && !board.centre.length && !view.recap);
  write(part("title"), view.game);
  write(part("status"), board.status);
  showWords();
  showCentre(part("centre"), board.centre);
  draw(part("row"), board.row, () => board.row.map(rankPile));
  showButtons();
  if (showSeats(view, { panel, send, openMenu: openPlayerMenu })) forgetSeatSizes();
  showRecap();
  showReplies();
  showInvitation(view, send, () => layOut(view));
  part("text").type = view.secret ? "password" : "text";
  part("text").placeholder = view.secret ? "In secret" : view.wants_text && !view.checking && !board.status && !narrow.matches ? "Or type names" : "Or type";
  placeRules();
  showRules(part("rules"), view, view.house_rules.length > 0 && view.scores.length <= ROOMY);
  layOut(view);
  body.dataset.question = view.question;
}

window.addEventListener("resize", () => view && show(view));
part("undo").addEventListener("click", () => view && send([view.undo], null));
part("phones").addEventListener("click", () => view && send(view.extras.filter((tap) => tap.meaning.intent === "phones"), null));
part("more").addEventListener("click", () => openMenu("More", ({ extras }) => extras));
part("typing").addEventListener("submit", (event) => {
  event.preventDefault();
  post("say", { text: part("text").value });
  part("text").value = "";
});
// Nobody should have to find the box first.
document.addEventListener("keydown", (event) => {
  if (event.key.trim().length === 1 && !event.ctrlKey && !event.metaKey) part("text").focus();
});

const stream = new EventSource("events");
let unshown = null;

// Of the views that arrive while one is being drawn, only the last is worth drawing.
function showLatest() {
  const data = unshown;
  unshown = null;
  if (!data) return;
  const next = JSON.parse(data);
  // Another run of the host has the port, so nothing that is open, picked or half typed here was meant for it.
  if (view && next.run !== view.run) {
    stream.close();
    return location.reload();
  }
  closeStaleDialog(next);
  showStatus(next);
  show(next);
}

stream.addEventListener("message", (event) => {
  unshown = event.data;
  setTimeout(showLatest);
});
stream.addEventListener("error", () => {
  showLatest();
  if (part("menu")) closeDialog();
  document.body.dataset.status = "gone";
  if (!view?.closed) write(part("sign").lastElementChild, "The host has stopped");
});
