// One bar an actuator, growing from its rest angle.
import { element } from "./dom.js";

export function makeBars(container, actuators) {
  const bars = actuators.map((actuator) => {
    const [fill, value] = [element("i"), element("output")];
    const name = element("span", {}, actuator.name);
    const row = element("div", { className: "bar" }, name, element("div", {}, fill), value);
    row.dataset.name = actuator.name;
    return { ...actuator, fill, value, row };
  });
  for (const region of new Set(bars.map((bar) => bar.region))) {
    const rows = bars.filter((bar) => bar.region === region).map((bar) => bar.row);
    container.append(element("h2", {}, region), ...rows);
  }
  return (angles) =>
    bars.forEach(({ lower, upper, fill, value }, i) => {
      const percent = (angle) => `${(100 * angle) / (upper - lower)}%`;
      fill.style.left = percent(Math.min(angles[i], 0) - lower);
      fill.style.width = percent(Math.abs(angles[i]));
      value.textContent = `${Math.round((angles[i] * 180) / Math.PI)}°`;
    });
}
