// Shows one exercise at a time, and connects the buttons.
import { course, element, paragraph, say } from "./course.js";
import { Editor } from "./editor.js";
import * as engine from "./engine.js";
import { download, load } from "./files.js";
import { nextToDo, showPath } from "./path.js";
import { keepOffline } from "./updates.js";
import { codeOf, everything, onChangeElsewhere, read, stateOf, whyOf, write } from "./work.js";

const ENGINE_BUTTONS = ["check", "figure", "download", "load"];
const isNarrow = matchMedia("(max-width: 62em)");

let open;
let isBusy = false;
// By exercise, the last result since the page was opened, with the code that it is for.
const results = new Map();

const editor = new Editor(element("editor"), (text) => {
  write("code", open, text);
  refresh();
});

function openExercise() {
  open = course.exercises.find(({ id }) => location.hash === `#/${id}`) ?? nextToDo() ?? course.exercises[0];
  history.replaceState(null, "", `#/${open.id}`);
  for (const section of element("statement").children) section.hidden = section.dataset.id !== open.id;
  for (const id of ["drawn", "notice"]) element(id).replaceChildren();
  if (!isBusy && engine.isReady()) tell("");
  editor.open(codeOf(open));
  showResult();
  element("file-name").textContent = `${open.id}.py`;
  element("question").textContent = open.why;
  element("written").hidden = !open.why;
  element("hint").hidden = !open.hints.length;
  element("figure").hidden = element("where").hidden = !open.hasFigure;
  if (isNarrow.matches) element("path").open = false;
  showHints();
  refresh();
}

// Brings the page up to what is stored, which another tab may have changed.
function refresh() {
  editor.show(codeOf(open));
  if (element("why").value !== whyOf(open)) element("why").value = whyOf(open);
  showPath(open);
  const isOutdated = results.has(open) && results.get(open).code !== codeOf(open);
  element("result").classList.toggle("outdated", isOutdated);
  if (isOutdated && !isBusy) tell(say("outdated"));
  if (!isOutdated) withdraw("outdated");
  element("how").hidden = stateOf(open) !== "new" || results.has(open);
  const next = stateOf(open) === "passed" && nextToDo(open);
  element("next").hidden = !next;
  if (next) Object.assign(element("next"), { href: `#/${next.id}`, textContent: say("next", next) });
}

function tell(text) {
  if (element("status").textContent !== text) element("status").textContent = text;
}

function withdraw(label) {
  if (element("status").textContent === say(label)) tell("");
}

function notify(lines) {
  element("notice").textContent = lines.join("\n");
}

function setBusy(value) {
  isBusy = value;
  // Not `disabled`, which would take the keyboard's focus away.
  for (const id of ENGINE_BUTTONS) element(id).ariaDisabled = String(value);
  element("stop").hidden = !value;
}

// The engine does one thing at a time.
async function withEngine(show, task) {
  if (isBusy) return;
  const exercise = open;
  setBusy(true);
  try {
    if (!engine.isReady()) show(say("loading"));
    await engine.start();
    withdraw("loading");
    await task();
  } catch (error) {
    if (!(error instanceof engine.Interrupted)) throw error;
    show((exercise === open ? "" : `‘${exercise.title}’: `) + say(error.message));
    if (error.message !== "cannot_load") engine.start().catch(() => {});
  } finally {
    setBusy(false);
    refresh();
  }
}

async function check() {
  const exercise = open;
  const code = codeOf(exercise);
  tell(say("checking", exercise));
  element("result").classList.add("outdated");
  results.delete(exercise);
  try {
    const result = await engine.ask({ command: "check", work: everything(), id: exercise.id }, exercise.seconds);
    results.set(exercise, { ...result, code });
    write("checked", exercise, code);
    write("status", exercise, result.status);
    tell(exercise === open ? say(result.status === "passed" ? "passed" : "not_passed") : "");
  } finally {
    if (exercise === open) showResult();
  }
  if (exercise === open) reveal();
}

function showResult() {
  const result = results.get(open);
  // The engine's templates have escaped all that the student's code wrote.
  element("result").innerHTML = result?.html ?? "";
  element("result").append(...(result?.notes ?? []).map((note) => paragraph(note, "aside")));
  editor.mark(result?.code === codeOf(open) ? result.lines : []);
}

// Scrolls just so far that the start of the result shows.
function reveal() {
  const { top, height } = element("feedback").getBoundingClientRect();
  const hidden = top + Math.min(height, innerHeight / 2) - innerHeight;
  if (hidden > 0) scrollBy(0, hidden);
}

async function drawFigure() {
  const exercise = open;
  const onProgress = (share) => tell(say("drawing", { percent: share ? `${Math.round(100 * share)}%` : "" }));
  onProgress(0);
  const request = { command: "figure", work: everything(), id: exercise.id };
  const { html } = await engine.ask(request, 10 * exercise.seconds, onProgress);
  tell("");
  if (exercise !== open) return;
  element("drawn").innerHTML = html;
  element("drawn").scrollIntoView({ block: "nearest" });
}

function showHints() {
  const count = open.hints.length;
  const shown = open.hints.slice(0, Number(read("hints", open))).map((hint, index) => {
    const line = paragraph(hint, "diagnosis");
    line.prepend(Object.assign(document.createElement("strong"), { textContent: say("hint", { number: index + 1, count }) }));
    return line;
  });
  if (count && shown.length === count) shown.push(paragraph(say("no_more_hints"), "aside"));
  element("hints").replaceChildren(...shown);
}

element("check").onclick = () => withEngine(tell, check);
element("figure").onclick = () => withEngine(tell, drawFigure);
element("stop").onclick = engine.stop;
element("skip").onclick = () => editor.focus();
element("why").oninput = () => write("why", open, element("why").value);
element("hint").onclick = () => {
  write("hints", open, String(Number(read("hints", open)) + 1));
  showHints();
  element("hints").lastChild.scrollIntoView({ block: "nearest" });
};
element("reset").onclick = () => {
  if (!confirm(say("reset"))) return;
  write("code", open, open.stub);
  refresh();
  editor.focus();
};
const notifyOf = (text) => notify([text]);
element("download").onclick = () => withEngine(notifyOf, async () => notify(await download()));
element("load").onclick = () => isBusy || element("file").click();
element("file").onchange = async ({ target }) => {
  const [file] = target.files;
  if (file) await withEngine(notifyOf, async () => notify(await load(file)));
  target.value = "";
};
addEventListener("keydown", (event) => {
  if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) withEngine(tell, check);
});
addEventListener("hashchange", () => {
  openExercise();
  element("statement").focus({ preventScroll: true });
  scrollTo(0, 0);
});
isNarrow.onchange = () => (element("path").open = !isNarrow.matches);
onChangeElsewhere(refresh);

element("unstarted").hidden = true;
element("layout").hidden = false;
openExercise();
tell(say("loading"));
engine.start().then(
  () => {
    withdraw("loading");
    // Only now, so that the browser's own cache spares a second download.
    keepOffline().catch(console.warn);
  },
  (error) => tell(say(error.message)),
);
