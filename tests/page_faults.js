// What is wrong with the page as it is drawn: anything clipped, overlapping, too small to read, or scrolling.
// `mayScroll` is a selector for the boxes that are allowed to.
(mayScroll) => {
  const faults = [];
  const root = document.querySelector(".dialog") ?? document.body;
  const shown = (element) => element.getClientRects().length > 0;
  const scrolls = (element) => Boolean(mayScroll) && element.matches(mayScroll);
  const pieces = [...root.querySelectorAll(".card:not(.turning > *), .turning, button:not(.name), input, .seat, .badge, .due, #invitation svg")]
    .filter(shown)
    .map((element) => ({ element, box: element.getBoundingClientRect(), name: element.getAttribute("aria-label") ?? (element.textContent || element.className) }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  for (let node; (node = texts.nextNode()); ) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("svg") || !shown(element)) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < 9 && node.data.replaceAll("•", "")) faults.push(`"${node.data}" is ${size} px`);
    const range = document.createRange();
    range.selectNodeContents(node);
    for (const { left, right, top, bottom } of range.getClientRects()) {
      const box = { left, right, top: top + size / 6, bottom: bottom - size / 6 }; // Letters don't fill their line.
      if (right - left > size / 2 || node.data.length === 1) pieces.push({ element, node, box, name: node.data });
    }
  }

  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const { element, node, box, name } of pieces) {
    let free = false; // To run past the top and the bottom, inside something that may scroll.
    for (let holder = node ? element : element.parentElement; holder; holder = holder.parentElement) {
      free ||= scrolls(holder);
      const top = holder === document.documentElement;
      if (!top && !holder.matches("button, .seat, .pile, #asking, #stage") && getComputedStyle(holder).overflowY === "visible") continue;
      const edge = top ? screen : holder.getBoundingClientRect();
      const sideways = box.left < edge.left - 1 || box.right > edge.right + 1;
      if (sideways || (!free && (box.top < edge.top - 1 || box.bottom > edge.bottom + 1))) {
        faults.push(`"${name}" runs out of ${holder.id || holder.className || holder.tagName}`);
      }
    }
  }

  const scroller = (piece) => (mayScroll ? piece.element.closest(mayScroll) : null);
  const holds = (outer, inner) => !outer.node && outer.element.contains(inner.element);
  pieces.forEach((one, at) => {
    for (const other of pieces.slice(at + 1)) {
      const across = Math.min(one.box.right, other.box.right) - Math.max(one.box.left, other.box.left);
      const down = Math.min(one.box.bottom, other.box.bottom) - Math.max(one.box.top, other.box.top);
      if (across <= 1 || down <= 1 || holds(one, other) || holds(other, one) || scroller(one) !== scroller(other)) continue;
      if (!one.element.closest(".fanned")) faults.push(`"${one.name}" overlaps "${other.name}"`);
    }
  });

  for (const element of document.querySelectorAll("html, body *")) {
    const clips = element === document.documentElement || /auto|scroll/.test(getComputedStyle(element).overflowY);
    if (clips && element.scrollWidth > element.clientWidth + 1) faults.push(`${element.id || element.tagName} scrolls sideways`);
    if (clips && !scrolls(element) && element.scrollHeight > element.clientHeight + 1) faults.push(`${element.id || element.tagName} scrolls`);
  }
  return [...new Set(faults)];
}
