// What every page shares: the stop buttons, the twin, and the stream from the server.
import { byId } from "./dom.js";
import { Stage } from "./stage.js";
import { Timeline } from "./timeline.js";

const POSE = 2; // Kinds 0 and 1 are the robot's and the partner's voice
const HEADER_BYTES = 24;
const SLOW_FRAME_MS = 60;

export const notify = (text) => (byId("notice").textContent = text);

export function toggle(id, set) {
  const button = byId(id);
  button.onclick = () => {
    button.ariaPressed = button.ariaPressed !== "true";
    set(button.ariaPressed === "true");
  };
}

async function reloadWhenBack() {
  const back = await fetch("/").then((response) => response.ok, () => false);
  if (back) location.reload();
  else setTimeout(reloadWhenBack, 1000);
}

function makeStage(parts) {
  try {
    notify(parts.length ? "" : "This head has no design, so there is no twin to draw.");
    return parts.length ? new Stage(byId("stage"), parts) : null;
  } catch (error) {
    notify(`The twin cannot be drawn: ${error.message}`);
    return null;
  }
}

// First, so that the stop works even if the rest of the page does not.
for (const action of ["stop", "release"]) {
  byId(action).onclick = async () => {
    const response = await fetch(action, { method: "POST" }).catch(() => null);
    notify(response ? await response.text() : "No answer. Cut the servos' power by hand.");
  };
}

export const scene = await (await fetch("scene")).json();
export const timeline = new Timeline();
// Dispatches the server's events, and "pose" with the actuators' angles.
export const events = new EventTarget();
const emit = (name, detail) => events.dispatchEvent(new CustomEvent(name, { detail }));

const stage = makeStage(scene.parts);
byId("head").textContent = scene.name;
toggle("see-through", (on) => stage?.seeThrough(on));
events.addEventListener("status", ({ detail }) => (byId("release").hidden = detail.mode !== "stopped"));

export const socket = new WebSocket(`ws://${location.host}${location.pathname}live`);
socket.binaryType = "arraybuffer";
socket.onmessage = ({ data }) => {
  if (typeof data === "string") return emit(...JSON.parse(data));
  const [kind, time, sent] = new Float64Array(data, 0, 3);
  const values = new Float32Array(data, HEADER_BYTES);
  timeline.heardFromGraph(sent);
  if (kind === POSE) timeline.addPose(time, values);
  else timeline.addSound(kind, time, values);
};
socket.onclose = () => {
  notify("animaface has stopped. This page resumes when it runs again.");
  reloadWhenBack();
};

const nextFrame = () => new Promise(requestAnimationFrame);

(async function drawForever() {
  for (;;) {
    const [began, pose] = [performance.now(), timeline.pose()];
    if (pose) {
      emit("pose", pose);
      stage?.draw(pose.subarray(scene.actuators.length));
      document.body.dataset.drawn = "true";
    }
    await nextFrame();
    // Without a graphics card, drawing would take every core from the robot.
    const spent = performance.now() - began;
    if (spent > SLOW_FRAME_MS) await new Promise((resume) => setTimeout(resume, Math.min(spent, 1000)));
  }
})();
