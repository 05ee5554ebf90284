// The pages are plain forms. This adds the keyboard, and fresh totals once a decision is applied.
"use strict";

const mark = document.getElementById("mark");
let isMarkChanged = false;

function isTyping(element) {
  return element.matches("input:not([type=checkbox]), select");
}

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.ctrlKey || event.metaKey || event.altKey || isTyping(event.target)) return;
  if (event.key === "Enter" && (event.repeat || event.target.matches("a, button, summary"))) return;
  // By the key's place, so that it also works while Hangul input is on.
  const code = event.code.replace("NumpadEnter", "Enter").replace("Numpad", "Digit");
  const target = document.querySelector(`[data-key="${CSS.escape(code)}"]`);
  if (!target) return;
  event.preventDefault();
  if (isTyping(target)) target.focus();
  else target.click();
});

document.addEventListener("click", (event) => {
  const { back, tick, then } = event.target.dataset;
  if (back !== undefined) history.back();
  if (tick) {
    for (const box of document.querySelectorAll(`[name=${tick}]:enabled`)) box.checked = true;
  }
  // Moving to another answer saves what was ticked on this one.
  if (then && isMarkChanged) {
    event.preventDefault();
    mark.append(Object.assign(document.createElement("input"), { type: "hidden", name: "then", value: then }));
    mark.requestSubmit();
  }
});

// A second click would be a second decision.
let isLeaving = false;
document.addEventListener("submit", (event) => {
  if (isLeaving) event.preventDefault();
  isLeaving = true;
  // Saving the rubric comes back to this answer, so what was ticked is kept for that page.
  if (isMarkChanged && event.target !== mark) {
    const draft = new FormData(mark);
    sessionStorage.setItem(location.pathname, JSON.stringify([draft.getAll("item"), draft.get("comment")]));
  }
  isMarkChanged = false;
});
window.addEventListener("pageshow", () => { isLeaving = false; });

mark?.addEventListener("input", () => {
  isMarkChanged = true;
  let sum = 0;
  for (const box of mark.querySelectorAll(":checked")) sum += Number(box.dataset.points);
  const score = Math.min(Math.max(sum, 0), Number(mark.dataset.most));
  document.getElementById("sum").textContent = Math.round(100 * score) / 100;
});

if (mark && sessionStorage.getItem(location.pathname)) {
  const [items, comment] = JSON.parse(sessionStorage.getItem(location.pathname));
  sessionStorage.removeItem(location.pathname);
  for (const box of mark.querySelectorAll("[name=item]")) box.checked = items.includes(box.value);
  mark.elements.comment.value = comment;
  mark.dispatchEvent(new Event("input"));
}

window.addEventListener("beforeunload", (event) => {
  if (isMarkChanged) event.preventDefault();
});

async function refreshLiveParts() {
  const response = await fetch(location.href);
  const fresh = new DOMParser().parseFromString(await response.text(), "text/html");
  let isComplete = true;
  for (const part of document.querySelectorAll("[data-live]")) {
    const next = fresh.getElementById(part.id);
    if (!next || next.outerHTML === part.outerHTML) continue;
    if ([...part.querySelectorAll("input:not([type=hidden])")].some((input) => input.value)) isComplete = false;
    else part.replaceWith(next);
  }
  return isComplete;
}

async function follow(shown) {
  try {
    const response = await fetch(document.body.dataset.status);
    const status = await response.text();
    document.getElementById("gone").hidden = response.status !== 403;
    if (response.ok && status !== shown && !isLeaving && (await refreshLiveParts())) shown = status;
  } catch {
    document.getElementById("gone").hidden = isLeaving;
  }
  const isApplied = document.getElementById("applied").dataset.isApplied === "1";
  setTimeout(follow, isApplied ? 2000 : 250, shown);
}

if (document.body.dataset.shown) setTimeout(follow, 250, document.body.dataset.shown);
