// The student × exercise table. Only a screenful of rows exists at a time, so 2,000 stay quick.
const { exercises, statuses, students } = JSON.parse(document.getElementById("data").textContent);
const [search, more, count] = ["search", "more", "count"].map((id) => document.getElementById(id));
const table = document.querySelector("#students table");
const STEP = 50;
const collator = new Intl.Collator("ko", { numeric: true });
const squeezed = (text) => text.normalize("NFC").replace(/\s/g, "").toLowerCase();
let shown = STEP;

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
    linked(cell, score ?? "–", feedback && `${feedback}#${exercises[place]}`);
  });
}

function draw() {
  const wanted = squeezed(search.value);
  const found = students.filter((student) => student.text.includes(wanted));
  const body = document.createElement("tbody");
  found.slice(0, shown).forEach((student) => drawRow(body, student));
  table.tBodies[0].replaceWith(body);
  more.hidden = found.length <= shown;
  count.textContent = `${found.length}명 중 ${Math.min(found.length, shown)}명`;
}

table.querySelectorAll("th[data-key]").forEach((header) => {
  const key = header.dataset.key;
  const value = (student) => (key in student ? student[key] : student.scores[key]) ?? -1;
  header.querySelector("button").addEventListener("click", () => {
    const sign = header.getAttribute("aria-sort") === "ascending" ? -1 : 1;
    table.querySelector("[aria-sort]")?.removeAttribute("aria-sort");
    header.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    students.sort((one, other) => {
      const [a, b] = [value(one), value(other)];
      return sign * (typeof a === "string" ? collator.compare(a, b) : a - b);
    });
    shown = STEP;
    draw();
  });
});
search.addEventListener("input", () => { shown = STEP; draw(); });
more.addEventListener("click", () => { shown += STEP; draw(); });
students.forEach((student) => { student.text = squeezed(student.label + student.who + student.remark); });
draw();
