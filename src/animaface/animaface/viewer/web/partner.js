// The partner's tracked landmarks, with the forecast over them. It appears only with a camera.
import { element } from "./dom.js";

const [WIDTH, HEIGHT, PIXELS_PER_MM] = [400, 420, 2.3];
const [TRACKED, FORECAST] = ["#f2b65e", "#5ec8f2"];
// Brows, eyes, nose, lips and jaw, as in forecast/landmarks.py: how many points, and if a loop.
const PARTS = [[5], [5], [6, true], [6, true], [5], [12, true], [8, true], [11]];

function trace(pen, points, colour, opacity) {
  Object.assign(pen, { strokeStyle: colour, globalAlpha: opacity, lineWidth: 3, lineJoin: "round" });
  let first = 0;
  for (const [count, loop] of PARTS) {
    pen.beginPath();
    for (const [left, up] of points.slice(first, (first += count))) {
      pen.lineTo(WIDTH / 2 + left * PIXELS_PER_MM, (42 - up) * PIXELS_PER_MM);
    }
    if (loop) pen.closePath();
    pen.stroke();
  }
}

export function makePartner(container) {
  const canvas = element("canvas", { width: WIDTH, height: HEIGHT, ariaLabel: "The partner's face" });
  const [tracked, forecast] = ["tracked", "forecast"].map((name) => element("span", {}, name));
  const note = element("output");
  const caption = element("figcaption", {}, tracked, " and ", forecast, note);
  const figure = element("figure", { id: "partner-face", hidden: true }, canvas, caption);
  [tracked.style.color, forecast.style.color] = [TRACKED, FORECAST];
  container.append(figure);
  const pen = canvas.getContext("2d");
  return (face) => {
    figure.hidden = false;
    pen.clearRect(0, 0, WIDTH, HEIGHT);
    face.forecast.forEach((points, i) => trace(pen, points, FORECAST, 0.9 / (1 + i)));
    face.tracked.forEach((points) => trace(pen, points, TRACKED, 1));
    if (!face.tracked.length) note.textContent = "No face";
    else if (!face.forecast.length) note.textContent = "Watching for a second";
    else note.textContent = `Smile ${face.smile.toFixed(1)}, brows ${face.brow_raise.toFixed(1)}; lag\u00a0${Math.round(1000 * face.lead)}\u00a0ms`;
  };
}
