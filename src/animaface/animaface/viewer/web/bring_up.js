// The bring-up's page: one actuator at a time, with the server holding all that was found.
import { byId, element } from "./dom.js";
import "./live.js";

const NECK = "neck";
let state = await (await fetch("/bring-up")).json();
let current = unfinished();

function steps() {
  const steppers = Object.values(state.steppers);
  return { ...state.servos, ...(steppers.length && { [NECK]: steppers.every(Boolean) }) };
}

function unfinished() {
  return Object.entries(steps()).find(([, done]) => !done)?.[0];
}

async function send(step) {
  byId("task").disabled = true;
  const response = await fetch("/bring-up", { method: "POST", body: JSON.stringify(step) });
  byId("problem").textContent = response.ok ? "" : await response.text();
  state = await (response.ok ? response : await fetch("/bring-up")).json();
  const finished = step.action === "level" || (step.action === "confirm" && !state.probe);
  if (response.ok && finished && steps()[current]) current = unfinished();
  show();
}

const text = (words) => element("p", {}, words);
const row = (...children) => element("div", { className: "row" }, ...children);
const field = (label, input) => element("label", {}, label, input);
const button = (label, step, className = "") =>
  element("button", { className, onclick: () => send(step()) }, label);
const choice = (options, value) =>
  Object.assign(element("select", {}, ...options.map(([key, label]) => new Option(label, key))), { value });
const jogs = (name) =>
  row(...[-5, -1, 1, 5].map((degrees) =>
    button(`${degrees > 0 ? "+" : "−"}${Math.abs(degrees)}°`, () => ({ action: "jog", name, degrees }))));

function channelTask(name) {
  const boards = Object.keys(state.boards).map(Number);
  const order = Object.keys(state.servos).indexOf(name);
  const known = state.servos[name] ?? { board: boards[order >> 4] ?? boards[0], channel: order % 16, rest_us: 1500 };
  const board = choice(boards.map((address) => [address, `0x${address.toString(16)}`]), known.board);
  const channel = element("input", { type: "number", min: 0, max: 15, value: known.channel });
  const pulse = element("input", { type: "number", min: 500, max: 2500, value: Math.round(known.rest_us) });
  const start = () => ({ action: "start", name, board: +board.value, channel: +channel.value, pulse_us: +pulse.value });
  return [
    text("Take the horn off this servo, and off any whose channel you are unsure of: the first pulse makes a servo jump."),
    row(field("Board", board), field("Channel", channel), field("Pulse, µs", pulse)),
    button("Power this channel", start, "primary"),
  ];
}

function servoTask(name) {
  if (state.probe?.name !== name) return channelTask(name);
  const { stage, degrees, board } = state.probe;
  const [instruction, answer] = {
    rest: [`Check that ${name} is the servo that turns. Fit its horn with the face at rest, then trim.`, "This is rest"],
    direction: [`Turn it a few degrees, whichever way makes this happen: ${state.hints[name]}.`, "It has moved that way"],
    upper: ["Press + until it goes no further, or stop before anything strains.", "This is the upper limit"],
    lower: ["Press − until it goes no further, or stop before anything strains.", "This is the lower limit"],
  }[stage];
  const hertz = element("input", { type: "number", step: 0.01, placeholder: "50.03" });
  const clock = element("details", {},
    element("summary", {}, `Board clock: ${(state.boards[board] / 1e6).toFixed(2)} MHz`),
    text("Once for each board, read the frequency on this signal pin with a multimeter."),
    row(field("Hz", hertz), button("Set the clock", () => ({ action: "measure", board, hertz: +hertz.value }))));
  return [
    text(instruction), jogs(name), text(`Now at ${degrees.toFixed(0)}°`),
    button(answer, () => ({ action: "confirm", name }), "primary"),
    ...(stage === "rest" ? [clock, element("details", {}, element("summary", {}, "Another channel"), ...channelTask(name))] : []),
  ];
}

function neckTask() {
  const names = Object.keys(state.steppers);
  const name = names.find((each) => !state.neck.directed.includes(each));
  if (name) {
    const tic = choice(state.tics.map((serial) => [serial, serial]), state.tics[names.indexOf(name)]);
    const attach = row(field(`Tic of ${name}`, tic), button("Power this motor", () => ({ action: "start", name, serial: tic.value })));
    if (!state.neck.attached.includes(name)) return [text("Hold the head level by hand until all its motors are powered."), attach];
    const confirm = button("It has moved that way", () => ({ action: "confirm", name }), "primary");
    return [attach, text(`Turn ${name} a few degrees, whichever way makes this happen: ${state.hints[name]}.`), jogs(name), confirm];
  }
  if (!state.neck.homed) {
    const ends = names.map((each) => choice([["lower", "the other way"], ["upper", state.hints[each]]], "lower"));
    const home = () => ({ action: "home", upper_switches: names.filter((_, i) => ends[i].value === "upper") });
    return [text("Say which way each motor meets its switch. Keep a hand near the stop."),
      ...names.map((each, i) => field(each, ends[i])), button("Home the neck", home, "primary")];
  }
  return [text("Turn the motors, a little of each in turn, until the head is level and faces forward."),
    ...names.flatMap((each) => [text(each), jogs(each)]), button("This is rest", () => ({ action: "level" }), "primary")];
}

function show() {
  const chips = Object.entries(steps()).map(([name, done]) => {
    const onclick = () => { current = name; show(); };
    return element("button", { className: done ? "done" : "", ariaPressed: name === current, onclick }, name);
  });
  const task = current === NECK ? neckTask() : current ? servoTask(current) : [text(state.saved ? "Saved." : "Every actuator is done.")];
  byId("steps").replaceChildren(...chips);
  byId("task").replaceChildren(element("legend", {}, current ?? "Finished"), ...task);
  byId("task").disabled = false;
  byId("save").disabled = Boolean(unfinished());
}

byId("save").onclick = () => send({ action: "save" });
show();
