// The line that says how to answer. It goes once it is known, and comes back when nobody answers.
const TIMES_SHOWN = 3;
const STALL_MS = 15_000;

export class HelpText {
  constructor(element, onReturn) {
    Object.assign(this, { element, onReturn, times: new Map(), asked: null, timer: null });
  }

  show(text, question, always = false) {
    const asked = `${question} ${always} ${text}`;
    if (asked === this.asked) return;
    this.asked = asked;
    this.times.set(text, (this.times.get(text) ?? 0) + 1);
    this.element.textContent = text;
    this.element.hidden = !always && this.times.get(text) > TIMES_SHOWN;
    clearTimeout(this.timer);
    if (!this.element.hidden) return;
    this.timer = setTimeout(() => {
      this.element.hidden = false;
      this.onReturn();
    }, STALL_MS);
  }
}
