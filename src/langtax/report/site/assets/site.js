// Conveniences only: every page reads without this file.
"use strict";

function sortBy(table, heading) {
  const first = heading.dataset.first ?? "descending";
  const second = first === "ascending" ? "descending" : "ascending";
  const order = heading.getAttribute("aria-sort") === first ? second : first;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", order);

  const sign = order === "ascending" ? 1 : -1;
  const names = new Intl.Collator("en", { numeric: true });
  const body = table.tBodies[0];
  const rows = [...body.rows].sort((...pair) => {
    const [a, b] = pair.map((row) => row.cells[heading.cellIndex]);
    const [x, y] = [a.dataset.value, b.dataset.value];
    if (x === undefined) return sign * names.compare(a.textContent, b.textContent);
    // A missing figure goes last in either order.
    return x === "" || y === "" ? (x === "") - (y === "") : sign * (x - y);
  });
  body.append(...rows);
}

function addButton(parent, className, action) {
  const button = Object.assign(document.createElement("button"), { type: "button", className });
  button.addEventListener("click", () => action(button));
  return parent.appendChild(button);
}

for (const table of document.querySelectorAll("table.sortable")) {
  for (const heading of table.tHead.rows[0].cells) {
    const label = `Sort by ${heading.textContent}`;
    addButton(heading, "sort", () => sortBy(table, heading)).setAttribute("aria-label", label);
    heading.addEventListener("click", (event) => {
      if (event.target === heading) sortBy(table, heading);
    });
  }
}

for (const block of navigator.clipboard ? document.querySelectorAll(".command") : []) {
  const command = block.textContent;
  addButton(block, "copy", (button) =>
    navigator.clipboard.writeText(command).then(
      () => (button.textContent = "Copied"),
      () => getSelection().selectAllChildren(block.firstChild),
    ),
  ).textContent = "Copy";
}

addEventListener("keydown", (event) => {
  document.body.classList.toggle("no-tips", event.key === "Escape");
});
addEventListener("pointerover", () => document.body.classList.remove("no-tips"));
