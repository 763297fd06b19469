// Saves the recap as a picture. All of it happens in the browser, so it works after the host has gone.
import { make } from "./dom.js";
import { openDialog } from "./dialog.js";

let source = "";
let picture = null;

function dated(svg) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml");
  const today = new Date().toLocaleDateString("en-GB", { day: "numeric", month: "long", year: "numeric" });
  drawing.getElementById("day").append(today);
  return new XMLSerializer().serializeToString(drawing);
}

// A phone's photo album takes no SVG. The PNG is made beforehand, since Safari saves only straight after a tap.
function prepare(svg) {
  const text = dated(svg);
  const own = { file: new Blob([text], { type: "image/svg+xml" }), ending: "svg", image: new Image() };
  own.image.alt = "The recap";
  own.image.onload = () => {
    own.image.onload = null;
    const canvas = Object.assign(make("canvas"), { width: own.image.naturalWidth, height: own.image.naturalHeight });
    canvas.getContext("2d").drawImage(own.image, 0, 0);
    own.image.src = canvas.toDataURL();
    const bytes = Uint8Array.from(atob(own.image.src.split(",")[1]), (letter) => letter.charCodeAt(0));
    Object.assign(own, { file: new Blob([bytes], { type: "image/png" }), ending: "png" });
  };
  own.image.src = `data:image/svg+xml,${encodeURIComponent(text)}`;
  return own;
}

function save() {
  const day = new Date().toLocaleDateString("sv"); // Year first.
  Object.assign(make("a"), { href: URL.createObjectURL(picture.file), download: `partyhost-${day}.${picture.ending}` }).click();
  // The browser inside a QR app may not download at all.
  const how = matchMedia("(hover: none)").matches ? "press and hold" : "right-click";
  openDialog("saved", "The recap", [make("p", "", `Look in your downloads, or ${how} the picture to keep it.`), picture.image]);
}

export function offerToSave(button, svg) {
  button.hidden = !svg;
  button.onclick = save;
  if (svg && svg !== source) picture = prepare(svg);
  source = svg;
}
