// What `grader release` has put into the page.
export const course = JSON.parse(document.getElementById("data").textContent);

export function say(label, values = {}) {
  return course.words[label].replace(/\$([a-z]+)/g, (_, name) => values[name]);
}

export function listed(names) {
  const shown = names.slice(0, 6).join(", ");
  return names.length > 6 ? say("and_more", { names: shown, count: names.length - 6 }) : shown;
}

export const element = (id) => document.getElementById(id);

export function paragraph(text, className = "") {
  return Object.assign(document.createElement("p"), { textContent: text, className });
}
