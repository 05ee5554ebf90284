// The student × exercise table. Only a screenful of rows exists at a time, so 2,000 stay quick.
const { exercises, statuses, students } = JSON.parse(document.getElementById("data").textContent);
const [search, more, all, count, frame] =
  ["search", "more", "all", "count", "students"].map((id) => document.getElementById(id));
const table = frame.querySelector("table");
const STEP = 50;
const collator = new Intl.Collator("ko", { numeric: true });
const squeezed = (text) => text.normalize("NFC").replace(/\s/g, "").toLowerCase();
// Kept with the browser's history entry, so that Back finds the table as it was left.
const view = { wanted: "", shown: STEP, sorts: [], top: 0, left: 0, ...history.state?.table };

function remember() {
  history.replaceState({ ...history.state, table: view }, "");
}

function add(parent, tag, text, properties) {
  const element = Object.assign(document.createElement(tag), properties);
  element.textContent = text ?? "";
  return parent.appendChild(element);
}

function linked(cell, text, href) {
  href ? add(cell, "a", text, { href }) : cell.append(text ?? "");
}

function drawRow(body, student) {
  const row = body.insertRow();
  const feedback = student.link && `feedback/${student.link}`;
  linked(add(row, "td", "", { className: "left" }), student.label, feedback);
  add(row, "td", student.who, { className: "left" });
  add(row, "td", student.total ?? "–");
  add(row, "td", student.remark, { className: "left aside" });
  linked(add(row, "td"), student.hasCode ? "코드" : "", student.hasCode && `code/${student.link}`);
  student.scores.forEach((score, place) => {
    const [status, word] = statuses[student.statuses[place]];
    const cell = add(row, "td", "", { className: `is-${status}`, title: word });
    const isOnThePage = feedback && !student.unlinked.includes(place);
    linked(cell, score ?? "–", isOnThePage && `${feedback}#${exercises[place]}`);
  });
}

function draw() {
  const wanted = squeezed(view.wanted);
  const found = students.filter((student) => student.text.includes(wanted));
  const body = document.createElement("tbody");
  found.slice(0, view.shown).forEach((student) => drawRow(body, student));
  table.tBodies[0].replaceWith(body);
  more.hidden = all.hidden = found.length <= view.shown;
  count.textContent = `${found.length}명 중 ${Math.min(found.length, view.shown)}명`;
}

function change(changes) {
  Object.assign(view, changes);
  draw();
  remember();
}

function sort({ key, sign }) {
  const value = (student) => (key in student ? student[key] : student.scores[key]) ?? -1;
  students.sort((one, other) => {
    const [a, b] = [value(one), value(other)];
    return sign * (typeof a === "string" ? collator.compare(a, b) : a - b);
  });
  table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
  const header = table.querySelector(`th[data-key="${key}"]`);
  header?.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
}

table.querySelectorAll("th[data-key]").forEach((header) => {
  const key = header.dataset.key;
  header.querySelector("button").addEventListener("click", () => {
    const order = { key, sign: header.getAttribute("aria-sort") === "ascending" ? -1 : 1 };
    sort(order);
    // Earlier sorts still break ties.
    change({ sorts: [...view.sorts.filter((earlier) => earlier.key !== key), order], shown: STEP });
  });
});
search.addEventListener("input", () => change({ wanted: search.value, shown: STEP }));
more.addEventListener("click", () => change({ shown: view.shown + STEP }));
all.addEventListener("click", () => change({ shown: students.length }));
frame.addEventListener("click", () => {
  Object.assign(view, { top: frame.scrollTop, left: frame.scrollLeft });
  remember();
});
// A link within the page makes a history entry of its own.
addEventListener("hashchange", remember);

students.forEach((student) => { student.text = squeezed(student.label + student.who + student.remark); });
search.value = view.wanted;
view.sorts.forEach(sort);
draw();
frame.scrollTo(view.left, view.top);
