// The controls that every replay shares, and helpers for drawing.

const byId = (id) => document.getElementById(id);
const record = JSON.parse(byId("record").textContent);
const format = (number) => number.toLocaleString("en");
const plural = (count, noun) => `${format(count)} ${noun}${count === 1 ? "" : "s"}`;
const range = (length) => Array.from({ length }, (_, index) => index);

/** Sets attributes and children. Strings become text, never markup. */
function filled(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children);
  return node;
}

const html = (tag, attributes, ...children) =>
  filled(document.createElement(tag), attributes, children);

// The picture's own units: a square is 100 wide, and the top left one starts at 0, 0.
const SQUARE = 100;
const centre = (index) => (index + 0.5) * SQUARE;
const picture = document.querySelector("#board svg");
const shape = (tag, attributes) =>
  filled(document.createElementNS(picture.namespaceURI, tag), attributes, []);
const overlay = picture.querySelector(".board").appendChild(shape("g", { id: "overlay" }));

/**
 * Runs the controls over steps 0 to `last`. `stops` are the steps that "next" jumps to, `speeds`
 * are in steps a second, and `draw(step)` shows a step. Returns a function that takes other
 * `last`, `stops` and `draw`, and the step to show of them.
 */
function startPlayer({ last, stops, speeds, draw }) {
  const [slider, speed] = [byId("step"), byId("speed")];
  slider.max = last;
  speed.max = speeds.length - 1;
  let step = 0;
  let frame = null;

  const nextStop = () => stops.find((stop) => stop > step);
  const previousStop = () => stops.findLast((stop) => stop < step);

  function show() {
    const playing = frame !== null;
    slider.value = step;
    byId("step-text").textContent = `${format(step)} of ${format(last)}`;
    byId("speed-text").textContent = `${format(speeds[speed.value])} a second`;
    speed.setAttribute("aria-valuetext", byId("speed-text").textContent);
    // Replacing the text under a pressed pointer would swallow the click in some browsers.
    const label = playing ? "Pause" : "Play";
    if (byId("play").textContent !== label) byId("play").textContent = label;
    // Unlike `disabled`, this leaves the keyboard's focus where it is.
    byId("back").setAttribute("aria-disabled", step === 0);
    byId("forward").setAttribute("aria-disabled", step === last);
    byId("first").setAttribute("aria-disabled", step === 0);
    byId("end").setAttribute("aria-disabled", step === last);
    byId("previous").setAttribute("aria-disabled", previousStop() === undefined);
    byId("next").setAttribute("aria-disabled", nextStop() === undefined);
    byId("story").setAttribute("aria-live", playing ? "off" : "polite");
    draw(step);
  }

  function pauseAt(target = step) {
    cancelAnimationFrame(frame);
    frame = null;
    step = Math.min(Math.max(target, 0), last);
    show();
  }

  function play() {
    if (step === last) step = 0;
    let before = null;
    let owed = 0;
    frame = requestAnimationFrame(function advance(now) {
      // A hidden tab gets no frames, and should not leap ahead when it returns.
      owed += (Math.min(now - (before ?? now), 250) / 1000) * speeds[speed.value];
      before = now;
      const due = Math.floor(owed);
      owed -= due;
      if (step + due >= last) return pauseAt(last);
      step += due;
      frame = requestAnimationFrame(advance);
      if (due > 0) show();
    });
    show();
  }

  function changeSpeed(by) {
    speed.value = Number(speed.value) + by;
    show();
  }

  const keys = {
    " ": () => (frame === null ? play() : pauseAt()),
    arrowleft: () => pauseAt(step - 1),
    arrowright: () => pauseAt(step + 1),
    home: () => pauseAt(0),
    end: () => pauseAt(last),
    n: () => pauseAt(nextStop()),
    p: () => pauseAt(previousStop()),
    "-": () => changeSpeed(-1),
    "+": () => changeSpeed(1),
    "=": () => changeSpeed(1),
  };
  byId("play").onclick = keys[" "];
  byId("back").onclick = keys.arrowleft;
  byId("forward").onclick = keys.arrowright;
  byId("next").onclick = keys.n;
  byId("previous").onclick = keys.p;
  byId("first").onclick = keys.home;
  byId("end").onclick = keys.end;
  slider.oninput = () => pauseAt(Number(slider.value));
  speed.oninput = show;

  // A click leaves the focus on its control, though the reader never meant to give it the keys.
  let pointing = false;
  let clicked = null;
  document.addEventListener("pointerdown", () => (pointing = true));
  for (const type of ["pointerup", "click"]) {
    document.addEventListener(type, () => {
      if (pointing) clicked = document.activeElement;
    });
  }

  /** A control that was reached by keyboard keeps the keys that it uses itself. */
  function keeps(control, key) {
    if (control.matches(".scrolls[tabindex]") && control.querySelector("table")) {
      return key.startsWith("arrow");
    }
    if (control === clicked) return false;
    if (control.matches("button")) return key === " ";
    if (control.matches("[type=range]")) return key.length > 1;
    return control.matches("[type=radio], .scrolls[tabindex]") && key.startsWith("arrow");
  }

  document.addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    pointing = false;
    if (key === "tab") clicked = null;
    if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(keys, key)) return;
    if (keeps(event.target, key)) return;
    event.preventDefault();
    keys[key]();
  });

  // Some browsers press a button when Space is let go, whatever became of its going down.
  document.addEventListener("keyup", (event) => {
    if (event.key === " " && event.target === clicked) event.preventDefault();
  });

  show();
  return (timeline, start) => {
    ({ last, stops, draw } = timeline);
    slider.max = last;
    step = start;
    show();
  };
}
