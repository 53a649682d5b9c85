// Cards that fly across the table. They only decorate a change that has already been drawn.
import { render } from "lit-html";
import { back } from "../ui/cards.js";

/**
 * @param {HTMLElement | null} table
 * @param {string} from A selector within the table.
 * @param {string} to
 * @param {number} count
 */
export function fly(table, from, to, count) {
  if (!table || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  const origin = table.getBoundingClientRect();
  const [start, end] = [from, to].map((selector) => {
    const box = table.querySelector(selector)?.getBoundingClientRect() ?? origin;
    return `${box.left + box.width / 2 - origin.left}px ${box.top + box.height / 2 - origin.top}px`;
  });
  for (let i = 0; i < Math.min(count, 12); i++) {
    const card = document.createElement("span");
    card.className = "fk-flying";
    render(back(), card);
    table.prepend(card);
    const path = [
      { translate: start, rotate: "0deg", opacity: 1 },
      { opacity: 1, offset: 0.85 },
      { translate: end, rotate: `${20 - ((i * 29) % 40)}deg`, opacity: 0 },
    ];
    const flight = card.animate(path, { duration: 420, delay: i * 70, easing: "ease-in-out" });
    flight.onfinish = flight.oncancel = () => card.remove();
  }
}
