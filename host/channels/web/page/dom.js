// Text only ever goes in as text nodes, so a player's name can't become markup.
export function make(tag, className, ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children.filter((child) => child !== null && child !== false));
  return element;
}

const drawn = new WeakMap();

// Redraws a part only when its data has changed, so that motion plays once and a press isn't lost.
export function draw(element, data, build) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...build());
}
