// The conversation's page.
import { makeBars } from "./bars.js";
import { byId } from "./dom.js";
import { events, scene, timeline, toggle } from "./live.js";

const drawBars = makeBars(byId("bars"), scene.actuators);
toggle("sound", (on) => timeline.setSound(on));
events.addEventListener("pose", ({ detail }) => drawBars(detail));
events.addEventListener("status", ({ detail: { robot, partner, latency, mode } }) => {
  byId("robot").classList.toggle("speaking", robot > 0.5);
  byId("partner").classList.toggle("speaking", partner > 0.5);
  byId("latency").textContent = latency ? `${Math.round(1000 * latency)} ms` : "–";
  byId("mode").textContent = mode;
});
