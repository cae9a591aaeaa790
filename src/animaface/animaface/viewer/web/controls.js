// The transcript, and the controls that make the robot speak and move.
import { byId, element } from "./dom.js";
import { events, notify, scene, socket, toggle } from "./live.js";

const KEPT_LINES = 200;

async function send(control) {
  const response = await fetch("control", { method: "POST", body: JSON.stringify(control) });
  notify(await response.text());
}

function sendText(action) {
  send({ action, text: byId("text").value });
  byId("text").value = "";
}

const unfinished = {};
events.addEventListener("words", ({ detail: { speaker, text, final } }) => {
  const transcript = byId("transcript");
  const line = (unfinished[speaker] ??= transcript.appendChild(element("li", { className: speaker })));
  line.textContent = text;
  if (final) delete unfinished[speaker];
  if (transcript.children.length > KEPT_LINES) transcript.firstChild.remove();
  transcript.scrollTop = transcript.scrollHeight;
});

const { gestures, weights, answers, microphone } = scene.controls;
byId("ask").hidden = !answers;
byId("talk").onsubmit = (event) => {
  event.preventDefault();
  sendText(answers && event.submitter?.id !== "say" ? "ask" : "say");
};
byId("hush").onclick = () => send({ action: "hush" });
byId("gestures").append(
  ...gestures.map((text) => element("button", { onclick: () => send({ action: "gesture", text }) }, text)),
);
byId("weight").append(...weights.map((name) => new Option(name)));
byId("amount").onchange = ({ target }) =>
  send({ action: "expression", expression: { [byId("weight").value]: target.valueAsNumber }, hold: 10 });
byId("stage").ondblclick = ({ offsetX, offsetY, target: { clientWidth, clientHeight } }) =>
  send({ action: "look", point: [1, (offsetX - clientWidth / 2) / clientHeight, 0.5 - offsetY / clientHeight] });

// The browser cancels the echo here, since it is also what plays the robot's voice.
async function listen() {
  const stream = await navigator.mediaDevices.getUserMedia({ audio: { echoCancellation: true, channelCount: 1 } });
  const audio = new AudioContext();
  await audio.audioWorklet.addModule("microphone.js");
  const tap = new AudioWorkletNode(audio, "microphone", { numberOfOutputs: 0 });
  tap.port.onmessage = ({ data }) => socket.send(data);
  audio.createMediaStreamSource(stream).connect(tap);
  return () => {
    stream.getTracks().forEach((track) => track.stop());
    audio.close();
  };
}

let listening = Promise.resolve();
byId("microphone").hidden = !microphone;
toggle("microphone", (on) => {
  listening.then((stop) => stop?.());
  listening = on ? listen().catch((error) => void notify(`No microphone: ${error.message}`)) : Promise.resolve();
  if (on && byId("sound").ariaPressed !== "true") byId("sound").click();
});
