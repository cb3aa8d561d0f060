// A train that runs once along a finished route.

import { board } from "../board";
import { find, shape } from "../dom";

const CARS = 3;
const CAR_LENGTH = 26;
const MILLISECONDS_PER_CELL = 130;
/** Each frame repaints the board, which takes long on a large one. */
const MAX_CELLS = 600;

export function train(route: number[]): void {
  if (route.length > MAX_CELLS || matchMedia("(prefers-reduced-motion)").matches) return;
  const centres = route.map((cell) => board.centre(cell));
  const curves = centres.map(([x, y], place) => {
    const [nextX, nextY] = centres[place + 1] ?? [x, y];
    return `Q${x} ${y} ${(x + nextX) / 2} ${(y + nextY) / 2}`;
  });
  const gap = (MILLISECONDS_PER_CELL * (CAR_LENGTH + 3)) / board.picture.cellSide;
  for (let place = 0; place < CARS; place += 1) {
    const body = { x: -CAR_LENGTH / 2, y: -9, width: CAR_LENGTH, height: 18, rx: place ? 3 : 7 };
    const car = shape("rect", { class: place ? "car" : "car engine", ...body });
    car.style.offsetPath = `path("M${centres[0]?.join(" ")}${curves.join("")}")`;
    find("#marks").append(car);
    car.animate(
      { offsetDistance: ["0%", "100%"], visibility: ["visible", "visible"] },
      { duration: route.length * MILLISECONDS_PER_CELL, delay: place * gap },
    );
  }
}
