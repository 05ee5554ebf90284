// The zip to hand in, which is also how work is kept and taken to another device.
import { course, listed, say } from "./course.js";
import { ask } from "./engine.js";
import { codeOf, everything, stateOf, whyOf, write } from "./work.js";

// As the engine's limit on a file.
const MOST_BYTES = 50 * 1024 * 1024;

// Each of these gives the lines to tell the student.
export async function download() {
  const zip = new Blob([await ask({ command: "pack", work: everything() })], { type: "application/zip" });
  const link = Object.assign(document.createElement("a"), { download: "submission.zip" });
  link.href = URL.createObjectURL(zip);
  link.click();
  const gaps = {
    summary_failed: (exercise) => stateOf(exercise) === "failed",
    summary_edited: (exercise) => stateOf(exercise) === "edited",
    summary_new: (exercise) => stateOf(exercise) === "new" && !exercise.optional,
    summary_blank: (exercise) => stateOf(exercise) !== "new" && exercise.why && !whyOf(exercise).trim(),
  };
  const lines = [say("downloaded")];
  for (const [label, has] of Object.entries(gaps)) {
    const titles = course.exercises.filter(has).map((exercise) => exercise.title);
    if (titles.length) lines.push(say(label, { names: listed(titles) }));
  }
  return lines;
}

export async function load(file) {
  if (file.size > MOST_BYTES) return [say("too_large")];
  const data = new Uint8Array(await file.arrayBuffer());
  const found = await ask({ command: "load", name: file.name, data });
  const pieces = course.exercises.flatMap((exercise) => piecesFor(exercise, found));
  const others = found.others.filter((name) => !(`exercises/${name}` in course.helpers));
  const notes = [...found.notes, ...(others.length ? [say("skipped", { names: listed(others) })] : [])];
  if (!pieces.length) return [say("nothing_to_load"), ...notes];
  const titles = (some) => [...new Set(some.map((piece) => piece.exercise.title))];
  const lost = titles(pieces.filter((piece) => piece.overwrites));
  if (lost.length && !confirm(say("overwrite", { names: listed(lost) }))) return [];
  for (const { kind, exercise, text } of pieces) write(kind, exercise, text);
  return [say("loaded", { count: titles(pieces).length }), ...notes];
}

// What the file leaves untouched never takes the place of work.
function piecesFor(exercise, found) {
  const kinds = [
    { kind: "code", now: codeOf(exercise), untouched: exercise.stub },
    { kind: "why", now: whyOf(exercise), untouched: "" },
  ];
  return kinds.flatMap(({ kind, now, untouched }) => {
    const text = found[kind][exercise.id]?.replace(/\r\n?/g, "\n") ?? untouched;
    const overwrites = now !== untouched && now.trim() !== text.trim();
    const isUnfilled = kind === "code" && found.unfilled.includes(exercise.id);
    return text === untouched || (isUnfilled && overwrites) ? [] : [{ kind, exercise, text, overwrites }];
  });
}
