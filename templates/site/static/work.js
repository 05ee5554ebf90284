// The student's work. Each piece has a key of its own, so a tab writes only what it has changed.
import { course, element, say } from "./course.js";

// One host may serve several courses.
const PREFIX = `grader ${new URL(".", location).pathname} `;
// What the browser has refused to keep.
const unsaved = new Map();

export function read(kind, exercise) {
  const key = `${PREFIX}${kind} ${exercise.id}`;
  try {
    return unsaved.get(key) ?? localStorage.getItem(key);
  } catch {
    return null;
  }
}

export function write(kind, exercise, text) {
  const key = `${PREFIX}${kind} ${exercise.id}`;
  try {
    localStorage.setItem(key, text);
    unsaved.delete(key);
  } catch {
    unsaved.set(key, text);
  }
  Object.assign(element("unsaved"), { hidden: !unsaved.size, textContent: say("cannot_save") });
}

export const codeOf = (exercise) => read("code", exercise) ?? exercise.stub;
export const whyOf = (exercise) => read("why", exercise) ?? "";

// A result counts only for the code that earned it.
export function stateOf(exercise) {
  const code = codeOf(exercise);
  if (code === exercise.stub) return "new";
  if (code !== read("checked", exercise)) return "edited";
  return read("status", exercise) === "passed" ? "passed" : "failed";
}

// It includes the work on exercises that a later release has withdrawn.
function stored(kind) {
  const start = `${PREFIX}${kind} `;
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(start));
    return keys.map((key) => [key.slice(start.length), localStorage.getItem(key)]);
  } catch {
    return [];
  }
}

// As grader/student/site.py takes it.
export function everything() {
  const asking = course.exercises.filter((exercise) => exercise.why);
  const code = course.exercises.map((exercise) => [exercise.id, codeOf(exercise)]);
  const why = asking.map((exercise) => [exercise.id, whyOf(exercise)]);
  return JSON.stringify({
    code: Object.fromEntries([...stored("code"), ...code]),
    why: Object.fromEntries([...stored("why"), ...why]),
    helpers: course.helpers,
  });
}

export function onChangeElsewhere(listener) {
  addEventListener("storage", listener);
  // A tab that was frozen has missed those events.
  for (const event of ["focus", "pageshow", "visibilitychange"]) addEventListener(event, listener);
}

addEventListener("beforeunload", (event) => unsaved.size && event.preventDefault());
