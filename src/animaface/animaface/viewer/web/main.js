// The conversation's page.
import { makeBars } from "./bars.js";
import { byId } from "./dom.js";
import { events, notify, scene, timeline, toggle } from "./live.js";
import { makePartner } from "./partner.js";

const drawBars = makeBars(byId("bars"), scene.actuators);
toggle("sound", (on) => timeline.setSound(on));
document.body.classList.toggle("framed", window !== top);
byId("sound").hidden = location.pathname === "/1/"; // In a scene, the first page plays both voices.
byId("controls").hidden = !scene.controls;
if (scene.controls) import("./controls.js");

let clearing;
events.addEventListener("problem", ({ detail }) => {
  notify(detail);
  clearTimeout(clearing);
  clearing = setTimeout(() => notify(""), 2500);
});
const drawPartner = makePartner(byId("stage").parentElement);
events.addEventListener("partner", ({ detail }) => drawPartner(detail));
events.addEventListener("volume", ({ detail }) => timeline.setVolume(detail));
events.addEventListener("hush", () => timeline.hush());
events.addEventListener("pose", ({ detail }) => drawBars(detail));
events.addEventListener("status", ({ detail: { robot, partner, latency, mode } }) => {
  byId("robot").classList.toggle("speaking", robot > 0.5);
  byId("partner").classList.toggle("speaking", partner > 0.5);
  byId("latency").textContent = latency ? `${Math.round(1000 * latency)} ms` : "–";
  byId("mode").textContent = mode;
});
