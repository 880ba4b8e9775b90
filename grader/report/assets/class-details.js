// @ts-check
// One student's verdicts and timelines, unpacked when they are asked for.

/**
 * @param {Row} row
 * @param {string} [check] The check to open.
 */
async function showDetails(row, check) {
  const bytes = Uint8Array.from(atob(row.packed.textContent ?? ""), (char) => char.charCodeAt(0));
  const html = await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).text();

  const id = row.name && row.name !== row.id ? row.id : "";
  byId("details-name").replaceChildren(make("bdi", {}, nameOf(row)), " ", make("small", { className: "quiet" }, id));
  // The template "student" wrote this HTML, and escaped all that it quotes.
  byId("details-body").innerHTML = html;
  const dialog = /** @type {HTMLDialogElement} */ (byId("details"));
  dialog.showModal();
  dialog.scrollTop = 0;

  const opened = [...dialog.querySelectorAll("details")].find((details) => details.dataset.check === check);
  if (opened) {
    opened.open = true;
    opened.querySelector("summary")?.focus();
    opened.scrollIntoView({ block: "nearest" });
  }
}
