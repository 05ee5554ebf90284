// The list of exercises, with how far each has come.
import { course, element, say } from "./course.js";
import { stateOf } from "./work.js";

const SIGNS = { passed: "✓", failed: "✗", edited: "✎", new: "○" };

export function showPath(open) {
  for (const exercise of course.exercises) {
    const link = document.querySelector(`nav a[data-id="${exercise.id}"]`);
    const state = stateOf(exercise);
    link.ariaCurrent = exercise === open ? "page" : null;
    Object.assign(link.firstChild, {
      className: `state ${state}`,
      textContent: SIGNS[state],
      title: say(`state_${state}`),
      ariaLabel: say(`state_${state}`),
    });
  }
  const passed = course.exercises.filter((exercise) => stateOf(exercise) === "passed").length;
  element("progress").textContent = say("progress", { count: course.exercises.length, passed });
}

// The first that has not passed, going on from `open` if there is one.
export function nextToDo(open) {
  const at = course.exercises.indexOf(open);
  const inTurn = [...course.exercises.slice(at + 1), ...course.exercises.slice(0, Math.max(at, 0))];
  return inTurn.find((exercise) => stateOf(exercise) !== "passed");
}
